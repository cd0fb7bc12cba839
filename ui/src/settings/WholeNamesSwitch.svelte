<script lang="ts">
  import Switch from "../components/Switch.svelte";
  import { t } from "../lib/words";
  import { useWholeNames } from "./whole-names.svelte";

  const whole = useWholeNames();
</script>

<Switch label={t("whole-names")} hint={t("whole-names-hint")} bind:checked={whole.checked} />
