<!-- @component A row a table, and a row for each team without an opponent. -->
<script lang="ts">
  import ColourMark from "../components/ColourMark.svelte";
  import { LongList } from "../components/long-list.svelte";
  import ScrollArea from "../components/ScrollArea.svelte";
  import ShowMore from "../components/ShowMore.svelte";
  import type { RoundView } from "../lib/bindings";
  import { t } from "../lib/words";
  import type { Entry } from "./entry.svelte";
  import IdleRow from "./IdleRow.svelte";
  import MatchRow from "./MatchRow.svelte";
  import { hasQueue, idOf } from "./matches";

  const { round, entry }: { round: RoundView; entry: Entry } = $props();
  const { rows } = $derived(entry);

  const list = new LongList(() => rows.length, {
    reach: () => rows.findLastIndex((row) => row === entry.current || row === entry.picked),
  });

  /** The sections as far as the list is drawn. A section's idle teams follow its last match. */
  const sections = $derived.by(() => {
    let end = 0;
    return round.sections.flatMap(({ title, matches, idle }) => {
      const start = end;
      end += matches.length;
      const whole = end <= list.drawn;
      const drawn = rows.slice(start, Math.min(end, list.drawn));
      return whole || drawn.length > 0 ? [{ title, drawn, idle: whole ? idle : [] }] : [];
    });
  });
</script>

<ScrollArea label={round.title}>
  <table class={["table", { narrow: entry.panelOpen, pointless: !round.has_points }]}>
    <thead>
      <tr>
        <th class="table-number">{t(hasQueue(round) ? "queue-number" : "word-table")}</th>
        <th class="number"><ColourMark colour="white" /></th>
        <th class="score">{t("word-result")}</th>
        <th><ColourMark colour="black" /></th>
        <th class="tools"><span class="visually-hidden">{t("round-match")}</span></th>
      </tr>
    </thead>
    {#each sections as { title, drawn, idle }, index (index)}
      {#if title}
        <tbody><tr><th colspan="5" scope="colgroup" class="heading small">{title}</th></tr></tbody>
      {/if}
      {#each drawn as row (idOf(row.key))}<MatchRow {row} {entry} />{/each}
      {#each idle as team (team.side.team.id)}<IdleRow idle={team} />{/each}
    {/each}
  </table>
  <ShowMore {list} />
</ScrollArea>

<style>
  table {
    --score-width: 140px;
    table-layout: fixed;
  }
  .table-number {
    width: 56px;
    text-align: center;
  }
  .score {
    width: var(--score-width);
    text-align: center;
  }
  .tools {
    width: 36px;
  }
  .heading {
    padding-block: var(--space-1);
    background: var(--surface-sunken);
    font-weight: 600;
  }
  .pointless :global(.points) {
    display: none;
  }
  .narrow {
    --score-width: 116px;
  }
  table > :global(tbody:not(:last-child) > tr:last-child > *) {
    border-bottom: 1px solid var(--line);
  }
</style>
