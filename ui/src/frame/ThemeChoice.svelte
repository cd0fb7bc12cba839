<script lang="ts">
  import Monitor from "@lucide/svelte/icons/monitor";
  import Moon from "@lucide/svelte/icons/moon";
  import Sun from "@lucide/svelte/icons/sun";
  import Segmented from "../components/Segmented.svelte";
  import { setPreferences, shell } from "../lib/shell.svelte";
  import { t } from "../lib/words";

  const themes = [
    ["system", Monitor],
    ["light", Sun],
    ["dark", Moon],
  ] as const;
</script>

<Segmented
  label={t("frame-theme")}
  value={shell.preferences.theme}
  options={themes.map(([value, icon]) => ({ value, icon, label: t(`frame-theme-${value}`) }))}
  onchange={(theme) => setPreferences({ theme })}
/>
