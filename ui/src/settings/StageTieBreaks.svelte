<script lang="ts">
  import type { Setup } from "../lib/bindings";
  import TieBreaks from "./TieBreaks.svelte";

  const { setup }: { setup: Setup } = $props();
</script>

{#each setup.stages as stage, index (index)}
  {#if stage.ranks_by_points}<TieBreaks {stage} {index} />{/if}
{/each}
