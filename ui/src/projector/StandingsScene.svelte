<!-- @component The standings after the last complete round. -->
<script lang="ts">
  import type { Serving } from "../lib/bindings";
  import { query } from "../lib/query.svelte";
  import { number } from "../lib/words";
  import Name from "./Name.svelte";
  import Pages from "./Pages.svelte";
  import Slide from "./Slide.svelte";

  const { event, serving }: { event: string; serving: Serving | null } = $props();
  /** The score and the first tie-break. The rest are on paper and in the app. */
  const COLUMNS = 2;
  const view = query(() => ({ query: "standings", as_of: "latest", category: null }));
  const tables = $derived(view.value?.tables ?? []);
</script>

{#if view.value}
  <Slide title={view.value.title} subtitle={event} {serving}>
    <Pages lists={tables.map((table) => table.rows)} across={2}>
      {#snippet heading(list)}
        <div class="line">
          <span class="title word grow truncate">{tables[list]?.title}</span>
          {#each tables[list]?.columns.slice(0, COLUMNS) ?? [] as column (column.tiebreak)}
            <span class="value"><span class="word">{column.short}</span></span>
          {/each}
        </div>
      {/snippet}
      {#snippet row({ rank, team, values, remark, progress }, roomy)}
        <div class="line">
          <span class="rank figures"><b>{rank}</b></span>
          <Name {team} {roomy} note={progress ?? remark} />
          {#each values.slice(0, COLUMNS) as value, column (column)}
            <span class="value figures">
              <b class={{ minor: column > 0 }}>{value === null ? "" : number(value)}</b>
            </span>
          {/each}
        </div>
      {/snippet}
    </Pages>
  </Slide>
{/if}

<style>
  .line {
    --figure: min(var(--row) * 0.55, 12em - var(--across) * 3em);
    display: flex;
    align-items: center;
    height: 100%;
    padding-right: 1.5em;
  }

  .rank {
    width: calc(var(--figure) * 2.1);
    color: var(--accent);
    text-align: center;
  }

  b {
    font-size: var(--figure);
    font-weight: 750;
    white-space: nowrap;
  }

  .value {
    min-width: max(8em, var(--figure) * 1.7);
    text-align: right;
  }

  .minor {
    color: var(--text-muted);
    font-size: calc(var(--figure) * 0.72);
    font-weight: 500;
  }

  .word {
    font-size: 2.8em;
  }

  .title {
    padding-left: 0.5em;
    color: var(--text);
    font-size: 3.6em;
  }
</style>
