<!-- @component Text with the words of a search marked in it. -->
<script lang="ts">
  const { text, words }: { text: string; words: string[] } = $props();

  /** Every other part is a word that was found. */
  const parts = $derived.by(() => {
    const literal = words.map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
    return words.length > 0 ? text.split(new RegExp(`(${literal.join("|")})`, "i")) : [text];
  });
</script>

{#each parts as part, index (index)}{#if index % 2}<mark>{part}</mark>{:else}{part}{/if}{/each}

<style>
  mark {
    border-radius: 2px;
    background: var(--warning-soft);
    box-shadow: 0 1px 0 var(--warning);
    color: var(--text);
  }
</style>
