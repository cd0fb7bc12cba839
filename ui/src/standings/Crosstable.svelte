<!-- @component Team against team for a round robin, and round by round otherwise. -->
<script lang="ts">
  import type { CrosstableView } from "../lib/bindings";
  import { t } from "../lib/words";
  import { useEntrants } from "./entrants";
  import PointCells from "./PointCells.svelte";
  import PointHeadings from "./PointHeadings.svelte";
  import { useSelection } from "./selection";
  import Tables from "./Tables.svelte";
  import TeamButton from "./TeamButton.svelte";

  const { view }: { view: CrosstableView } = $props();
  const [entrants, selection] = [useEntrants(), useSelection()];
  /** The squares' share of the width, in per cent, which keeps them near the names. */
  const SQUARES = 40;
  const everyone = $derived(view.tables.flatMap(({ standings }) => standings.rows));
  const names = $derived(new Map(everyone.map(({ team }) => [team.id, team.name])));
</script>

<Tables {view} rowsOf={({ standings }) => standings.rows} notes={view.notes}>
  {#snippet content({ standings: { title, columns }, headings, squares }, rows)}
    {#if title}<caption>{title}</caption>{/if}
    <thead>
      <tr>
        <th class="number fit" scope="col">{t("crosstable-line")}</th>
        <th class="name" scope="col">{t("standings-entrant", entrants())}</th>
        {#each headings as heading (heading)}<th
            class="square"
            scope="col"
            style:width="{SQUARES / headings.length}%"
          >
            {heading}
          </th>{/each}
        <PointHeadings {columns} />
        <th class="number fit" scope="col">{t("word-place")}</th>
      </tr>
    </thead>
    <tbody>
      {#each rows as { row, line }, index (row.team.id)}
        <tr class={{ selected: row.team.id === selection().team }}>
          <td class="number fit muted">{line + 1}</td>
          <th class="name fill pinned" scope="row">
            <TeamButton team={row.team} tabStop={index === 0} />
          </th>
          {#each squares[line] ?? [] as square, column (column)}
            <td
              class={["square", square.outcome, { blocked: square.blocked }]}
              title={square.opponent === null ? undefined : names.get(square.opponent)}
            >
              {square.text}
              {#if square.detail}<span class="muted small">{square.detail}</span>{/if}
            </td>
          {/each}
          <PointCells {row} {columns} />
          <td class="number fit bold">{row.rank}</td>
        </tr>
      {/each}
    </tbody>
  {/snippet}
</Tables>

<style>
  tbody th,
  tbody td {
    padding-block: 2px;
  }
  .name {
    min-width: 170px;
  }
  tbody .name {
    left: 0;
  }
  .square {
    min-width: 44px;
    padding-inline: var(--space-1);
    border-inline: 1px solid var(--line);
    line-height: 1.15;
    text-align: center;
    white-space: nowrap;
  }
  .square + .square {
    border-left: 0;
  }
  .square span {
    display: block;
    font-weight: 400;
  }
  .win {
    background: var(--accent-soft);
    font-weight: 600;
  }
  .blocked {
    background: var(--line);
  }
</style>
