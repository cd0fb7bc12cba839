<!-- @component Keys as caps: "Mod+Z" held together, or "2 1" one after the other. -->
<script lang="ts">
  import { keyCaps } from "../lib/shortcuts.svelte";

  const { keys }: { keys: string } = $props();
</script>

<span>
  {#each keyCaps(keys) as cap, index (index)}<kbd>{cap}</kbd>{/each}
</span>

<style>
  span {
    display: inline-flex;
    flex: none;
    gap: 3px;
  }
  kbd {
    min-width: 20px;
    padding: 0 5px;
    border: 1px solid var(--line);
    border-bottom-width: 2px;
    border-radius: 4px;
    background: var(--surface);
    color: var(--text-muted);
    font: 500 var(--text-xs) / 17px "Inter Variable";
    text-align: center;
  }
</style>
