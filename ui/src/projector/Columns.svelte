<!-- @component A page of lists that fills the slide. It sets `--row`, a row's height. -->
<script lang="ts" generics="Item">
  import type { Snippet } from "svelte";
  import { rowsOf, type Page } from "./paging";

  interface Props {
    page: Page<Item>;
    /** Above each list, given its index and whether it is the first in its column. */
    heading?: Snippet<[number, boolean]>;
    /** Given the item, whether there is room for small print, and the number of columns. */
    row: Snippet<[Item, boolean, number]>;
  }

  const { page, heading, row }: Props = $props();
  const MOST_ROOMY_ROWS = 8;

  const rows = $derived(Math.max(...page.map(rowsOf)));
  const parts = $derived(Math.max(...page.map((column) => column.length)));
  const roomy = $derived(rows + parts - 1 <= MOST_ROOMY_ROWS);
</script>

<div
  class="page"
  style:--rows={rows}
  style:--headings={heading ? parts : 0}
  style:--columns={page.length}
>
  {#each page as column, index (index)}
    <div class="column">
      {#each column as { list, items }, nth (list)}
        {#if heading}<div class="heading">{@render heading(list, nth === 0)}</div>{/if}
        <ul class="plain-list">
          {#each items as item, index (index)}<li>
              {@render row(item, roomy, page.length)}
            </li>{/each}
        </ul>
      {/each}
    </div>
  {/each}
</div>

<style>
  .page {
    --heading: 5em;
    display: grid;
    flex: 1;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: 3em;
    container-type: size;
  }

  .column {
    --row: min((100cqh - var(--heading) * var(--headings)) / var(--rows), 38cqh, 30em);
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
</style>
