<!-- @component The headings of the score and the tie-breaks. -->
<script lang="ts">
  import type { Heading } from "../lib/bindings";

  const { columns }: { columns: Heading[] } = $props();
</script>

{#each columns as { short, name, meaning }, index (index)}
  <th class="number fit" scope="col"><abbr title="{name}: {meaning}">{short}</abbr></th>
{/each}

<style>
  abbr {
    text-decoration: none;
  }
</style>
