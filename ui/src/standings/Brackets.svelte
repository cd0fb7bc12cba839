<!-- @component The knockout's brackets, a column a round. -->
<script lang="ts">
  import ScrollArea from "../components/ScrollArea.svelte";
  import type { BracketShape } from "../lib/bindings";
  import { t } from "../lib/words";
  import BracketSlot from "./BracketSlot.svelte";

  const { brackets }: { brackets: BracketShape[] } = $props();
</script>

<ScrollArea label={t("sheet-bracket")}>
  {#each brackets as { title, columns, bronze }, nth (nth)}
    <section>
      {#if title}<h2>{title}</h2>{/if}
      <div class="columns">
        {#each columns as { name, slots } (name)}
          <div class="column stack gap-0">
            <h3 class="muted">{name}</h3>
            <ol class="plain-list">
              {#each slots as match, index (index)}
                <li class="row"><BracketSlot {match} /></li>
              {/each}
            </ol>
          </div>
        {/each}
        {#if bronze?.slots[0]}
          <div class="bronze grid" style:grid-column={columns.length}>
            <h3 class="muted">{bronze.name}</h3>
            <BracketSlot match={bronze.slots[0]} />
          </div>
        {/if}
      </div>
    </section>
  {/each}
</ScrollArea>

<style>
  section {
    --gap: 32px;
    width: fit-content;
    min-width: 100%;
    padding: var(--space-4);
  }
  section + section {
    border-top: 1px solid var(--line);
  }
  h2 {
    margin-bottom: var(--space-2);
  }
  h3 {
    font-size: var(--text-sm);
    font-weight: 500;
  }
  .columns {
    display: grid;
    grid-auto-columns: minmax(190px, 280px);
    column-gap: var(--gap);
  }
  .column {
    grid-row: 1;
  }
  ol {
    display: grid;
    flex: 1;
    grid-auto-rows: minmax(92px, 1fr);
    grid-template-columns: minmax(0, 1fr);
  }
  li {
    position: relative;
  }
  /* Two slots join in a fork, whose stem leads to the slot that they feed. */
  li:not(:only-child)::after,
  .column + .column li::before {
    position: absolute;
    width: calc(var(--gap) / 2);
    border: 0 solid var(--line-strong);
    content: "";
  }
  .column + .column li::before {
    top: 50%;
    right: 100%;
    border-top-width: 1px;
  }
  li:nth-child(odd):not(:only-child)::after {
    inset: 50% auto 0 100%;
    border-width: 1px 1px 0 0;
  }
  li:nth-child(even):not(:only-child)::after {
    inset: 0 auto 50% 100%;
    border-width: 0 1px 1px 0;
  }
  .bronze {
    grid-row: 2;
    grid-template-columns: minmax(0, 1fr);
    padding-bottom: var(--space-4);
  }
</style>
