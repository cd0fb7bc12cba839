<!-- @component What the headings of the points mean. -->
<script lang="ts">
  import type { Heading } from "../lib/bindings";
  import { t } from "../lib/words";

  const { headings, notes }: { headings: Heading[]; notes: string[] } = $props();
</script>

{#each notes as note (note)}<p>{note}</p>{/each}
{#each headings as { tiebreak, short, name, meaning } (tiebreak)}
  <p>{t("standings-legend", { short, name, meaning })}</p>
{/each}
