<!-- @component A card whose content scrolls, by keyboard too. A table's heading stays in sight. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  const { label, children }: { label: string; children: Snippet } = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div class="card scroller" role="region" aria-label={label} tabindex="0">{@render children()}</div>

<style>
  div {
    /* Keeps a focused row from hiding under the table's heading. */
    scroll-padding-top: 36px;
  }
</style>
