<script lang="ts">
  import Segmented from "../components/Segmented.svelte";
  import type { Language } from "../lib/bindings";
  import { setPreferences, shell } from "../lib/shell.svelte";
  import { t } from "../lib/words";

  // Each language is named in itself, so that a user who cannot read the other one finds it.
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
