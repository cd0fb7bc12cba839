<!-- @component How many teams a category has, and who cannot be judged for want of a birth year. -->
<script lang="ts">
  import TriangleAlert from "@lucide/svelte/icons/triangle-alert";
  import type { CategoryCount } from "../lib/bindings";

  const { count }: { count: CategoryCount } = $props();
  const doubtful = $derived(count.unjudged.length > 0);
</script>

<p class={["small", doubtful ? "caution" : "muted"]}>
  {#if doubtful}<TriangleAlert size={13} />{/if}
  <span>{count.text}</span>
</p>

<style>
  p {
    display: flex;
    align-items: baseline;
    gap: var(--space-1);
    overflow-wrap: anywhere;
  }
  p :global(svg) {
    translate: 0 2px;
  }
</style>
