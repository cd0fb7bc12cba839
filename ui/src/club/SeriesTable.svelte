<!-- @component A series: each person's total, and every evening that it comes from. -->
<script lang="ts">
  import type { SeriesView } from "../lib/bindings";
  import { t, number } from "../lib/words";
  import ClubRows from "./ClubRows.svelte";
  import PersonButton from "./PersonButton.svelte";
  import SeriesPoints from "./SeriesPoints.svelte";

  interface Props {
    series: SeriesView;
    search: string;
    /** Further notes under the table, after the series' rules. */
    more: string[];
    selected?: string;
  }

  let { series, search, more, selected = $bindable() }: Props = $props();
</script>

<ClubRows
  label={series.title}
  rows={series.rows}
  {search}
  words={({ name, club }) => [name, club]}
  notes={[series.rules.join(" "), ...more]}
>
  {#snippet head()}
    <th class="rank pinned number" scope="col">{t("word-place")}</th>
    <th class="name pinned" scope="col">{t("word-player")}</th>
    <th class="total pinned fit" scope="col">{t("series-total")}</th>
    {#each series.events as { name, when, short }, index (index)}
      <th class="evening" scope="col" title="{name}, {when}">{short}</th>
    {/each}
    <td class="rest"></td>
  {/snippet}
  {#snippet row(line, index)}
    <tr class={{ selected: line.person === selected }}>
      <td class="rank pinned number bold">
        {#if line.shared}<span class="muted" title={t("standings-shared")}>=</span>{/if}{line.rank}
      </td>
      <th class="name pinned" scope="row">
        <PersonButton
          name={line.name}
          detail={line.detail}
          {index}
          onclick={() => (selected = line.person)}
        />
      </th>
      <td class="total pinned fit bold" title={line.sum}>{number(line.total)}</td>
      {#each line.cells as cell, column (column)}
        <td class="evening figures"><SeriesPoints {cell} /></td>
      {/each}
      <td class="rest"></td>
    </tr>
  {/snippet}
</ClubRows>

<style>
  tr > * {
    padding-block: var(--space-1);
  }
  [scope="col"].pinned {
    z-index: 2;
  }
  .rank {
    left: 0;
    width: 56px;
    min-width: 56px;
  }
  .rank span {
    margin-right: 2px;
    font-weight: 400;
  }
  .name {
    left: 56px;
    width: 220px;
    min-width: 220px;
    max-width: 220px;
  }
  .total {
    left: 276px;
    border-right: 1px solid var(--line);
    text-align: right;
  }
  .evening {
    width: 64px;
    min-width: 36px;
    padding-inline: var(--space-1);
    text-align: center;
  }
  .rest {
    padding: 0;
  }
  .rest:first-of-type {
    position: sticky;
    top: 0;
    background: var(--surface);
  }
</style>
