<!-- @component Follows the drawn rows of a long list, and draws more when it comes into sight. -->
<script lang="ts">
  import { t } from "../lib/words";
  import Button from "./Button.svelte";
  import type { LongList } from "./long-list.svelte";

  const { list }: { list: LongList } = $props();

  function whenSeen(end: HTMLElement): () => void {
    // On a tall screen the end can stay in sight, which only a new observer reports.
    void list.drawn;
    const observer = new IntersectionObserver((seen) => {
      if (seen.some(({ isIntersecting }) => isIntersecting)) list.more();
    });
    observer.observe(end);
    return () => observer.disconnect();
  }
</script>

{#if list.left > 0}
  <div {@attach whenSeen}>
    <Button size="small" onclick={() => list.more()}>
      {t("list-show-more", { count: list.left })}
    </Button>
  </div>
{/if}

<style>
  div {
    position: sticky;
    left: 0;
    padding: var(--space-4);
    text-align: center;
    /* As a scroll anchor, this button would drag the view down and so draw the whole list. */
    overflow-anchor: none;
  }
</style>
