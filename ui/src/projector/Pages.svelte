<!-- @component Shows one of its pages at a time, and turns them by itself. -->
<script lang="ts" generics="Page">
  import type { Snippet } from "svelte";
  import { t } from "../lib/words";
  import { useSceneContext } from "./context";

  const { pages, show }: { pages: readonly Page[]; show: Snippet<[Page]> } = $props();
  /** A page is shown for long enough to look through its names twice. */
  const PAGE_MS = 9000;

  const { turns } = useSceneContext()();
  const count = $derived(pages.length);
  let turned = $state(0);
  const shown = $derived(turned < count ? turned : 0);
  const page = $derived(pages[shown]);
  const turning = $derived(count > 1 || turns.takesTurns);

  function turn(): void {
    turned = (shown + 1) % count;
    turns.turned(!turned);
  }

  $effect(() => {
    if (!turning) return;
    const timer = setInterval(turn, PAGE_MS);
    return () => clearInterval(timer);
  });
</script>

{#if page}{@render show(page)}{/if}
{#if count > 1}
  <p class="folio figures muted">{t("projector-page", { page: shown + 1, pages: count })}</p>
{/if}

<style>
  .folio {
    margin: 0.3em 0 -0.6em;
    font-size: 2.8em;
    font-weight: 600;
    text-align: center;
  }
</style>
