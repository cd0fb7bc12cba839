<!-- @component One of the club's tables, which is searched, and drawn as it is scrolled to. -->
<script lang="ts" generics="Row">
  import type { Snippet } from "svelte";
  import { LongList } from "../components/long-list.svelte";
  import ScrollArea from "../components/ScrollArea.svelte";
  import ShowMore from "../components/ShowMore.svelte";
  import { matches, t } from "../lib/words";
  import { stepThroughTeams } from "../standings/selection";

  interface Props {
    label: string;
    rows: Row[];
    search: string;
    /** The texts of a row that the search looks in. */
    words: (row: Row) => (string | null)[];
    head: Snippet;
    /** Draws a row, given it and its index. */
    row: Snippet<[Row, number]>;
    /** Notes under the table, on how to read it. */
    notes?: string[];
  }

  const { label, rows, search, words, head, row, notes = [] }: Props = $props();
  const found = $derived(rows.filter((one) => matches(words(one).join(" "), search)));
  const list = new LongList(() => found.length, { restart: () => search });
</script>

<ScrollArea {label}>
  <table class="table" {@attach stepThroughTeams}>
    <thead><tr>{@render head()}</tr></thead>
    <tbody>
      {#each found.slice(0, list.drawn) as one, index (index)}{@render row(one, index)}{/each}
    </tbody>
  </table>
  <ShowMore {list} />
  {#if found.length === 0}
    <p class="end muted padded">{t("club-nobody")}</p>
  {:else if list.left === 0 && notes.length > 0}
    <div class="end muted small padded">
      {#each notes as note (note)}<p>{note}</p>{/each}
    </div>
  {/if}
</ScrollArea>

<style>
  .end {
    position: sticky;
    left: 0;
    border-top: 1px solid var(--line);
  }
</style>
