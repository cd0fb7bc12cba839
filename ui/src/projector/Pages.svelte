<!-- @component Lists that fill the slide and turn their own pages. It sets `--row`, a row's height. -->
<script lang="ts" generics="Item">
  import type { Snippet } from "svelte";
  import { t } from "../lib/words";
  import { layOut } from "./paging";

  interface Props {
    lists: readonly (readonly Item[])[];
    /** How many columns may stand side by side. */
    across: number;
    /** Above each column, given the index of its list. */
    heading?: Snippet<[number]>;
    /** Given the item, and whether there is room for small print. */
    row: Snippet<[Item, boolean]>;
  }

  const { lists, across, heading, row }: Props = $props();
  /** Time enough to find a name among a page of them, twice. */
  const PAGE_MS = 9000;
  const MOST_ROOMY_ROWS = 8;

  const layout = $derived(layOut(lists, across));
  const count = $derived(layout.pages.length);
  let page = $state(0);
  const shown = $derived(page < count ? page : 0);

  $effect(() => {
    if (count < 2) return;
    const timer = setInterval(() => (page = (shown + 1) % count), PAGE_MS);
    return () => clearInterval(timer);
  });
</script>

<div
  class={["pages", { headed: heading }]}
  style:--rows={layout.rows}
  style:--across={layout.across}
>
  {#each layout.pages[shown] ?? [] as column, index (index)}
    <div class="column">
      {#if heading}<div class="heading">{@render heading(column.list)}</div>{/if}
      <ul class="plain-list">
        {#each column.items as item, index (index)}
          <li>{@render row(item, layout.rows <= MOST_ROOMY_ROWS)}</li>
        {/each}
      </ul>
    </div>
  {/each}
</div>
{#if count > 1}
  <p class="folio figures">{t("projector-page", { page: shown + 1, pages: count })}</p>
{/if}

<style>
  .pages {
    --heading: 0px;
    display: grid;
    flex: 1;
    grid-template-columns: repeat(var(--across), minmax(0, 1fr));
    gap: 3em;
    container-type: size;
  }

  .headed {
    --heading: 5em;
  }

  .column {
    --row: min((100cqh - var(--heading)) / var(--rows), 38cqh);
  }

  .heading {
    height: var(--heading);
    color: var(--text-muted);
    font-weight: 600;
  }

  li {
    height: var(--row);
    border-radius: 1em;
  }

  li:nth-child(odd) {
    background: var(--stripe);
  }

  .folio {
    margin: 0.3em 0 -0.6em;
    color: var(--text-muted);
    font-size: 2.8em;
    font-weight: 600;
    text-align: center;
  }
</style>
