<!-- @component A row a table, and a row for each team without an opponent. -->
<script lang="ts">
  import ColourMark from "../components/ColourMark.svelte";
  import ScrollArea from "../components/ScrollArea.svelte";
  import type { RoundView } from "../lib/bindings";
  import { t } from "../lib/words";
  import ByeRow from "./ByeRow.svelte";
  import type { Entry } from "./entry.svelte";
  import MatchRow from "./MatchRow.svelte";
  import { idOf, type Saved } from "./results";

  interface Props {
    round: RoundView;
    entry: Entry;
    saved: Saved;
    /** The match whose result was the last to be saved. */
    justSaved?: string;
    /** Leaves room for the match beside the list. */
    narrow: boolean;
    onopen: () => void;
  }

  const { round, entry, saved, justSaved, narrow, onopen }: Props = $props();
  const current = $derived(entry.current?.table);
  const picked = $derived(entry.picked?.table);

  /** A long list grows a screenful at a time, so that the first results can be typed at once. */
  const BATCH = 40;
  let drawn = $state(BATCH);
  const count = $derived(Math.max(drawn, current ?? 0, picked ?? 0));
  const shown = $derived(round.matches.slice(0, count));

  $effect(() => {
    if (drawn >= round.matches.length) return;
    const timer = setTimeout(() => (drawn += BATCH), 100);
    return () => clearTimeout(timer);
  });
</script>

<ScrollArea label={round.title}>
  <table class={["table", { narrow, knockout: round.system === "knockout" }]}>
    <thead>
      <tr>
        <th class="table-number">{t("word-table")}</th>
        <th class="white"><ColourMark colour="white" /></th>
        <th class="score">{t("word-result")}</th>
        <th><ColourMark colour="black" /></th>
        <th class="ending"><span class="visually-hidden">{t("round-ending")}</span></th>
      </tr>
    </thead>
    {#each shown as row, index (idOf(row.key))}
      <MatchRow
        {row}
        {entry}
        {saved}
        {narrow}
        {onopen}
        heading={row.title === round.matches[index - 1]?.title ? null : row.title}
        current={row.table === current}
        picked={row.table === picked}
        justSaved={idOf(row.key) === justSaved}
      />
    {/each}
    {#each round.byes as bye (bye.side.team.id)}<ByeRow {bye} />{/each}
  </table>
</ScrollArea>

<style>
  table {
    table-layout: fixed;
  }
  .table-number {
    width: 56px;
    text-align: center;
  }
  .white {
    text-align: right;
  }
  .score {
    width: 150px;
    text-align: center;
  }
  .ending {
    width: 220px;
  }
  /* Points decide nothing in a knockout. */
  .knockout :global(.points) {
    display: none;
  }
  .narrow .score {
    width: 104px;
  }
  .narrow .ending {
    width: 44px;
  }
  table > :global(tbody:not(:last-child) > tr:last-child > *) {
    border-bottom: 1px solid var(--line);
  }
</style>
