<script lang="ts">
  import Segmented from "../components/Segmented.svelte";
  import type { Language } from "../lib/bindings";
  import { setPreferences, shell } from "../lib/shell.svelte";
  import { t } from "../lib/words";

  // Each in its own language, so that it can be found from the other.
  const options: { value: Language; label: string }[] = [
    { value: "sv", label: "Svenska" },
    { value: "en", label: "English" },
  ];
</script>

<Segmented
  label={t("frame-language")}
  value={shell.language}
  {options}
  onchange={(language) => setPreferences({ language })}
/>
