<!-- @component The standings as tables: one, or one for each group and stage. -->
<script lang="ts">
  import type { StandingsView } from "../lib/bindings";
  import { t } from "../lib/words";
  import { useEntrants } from "./entrants";
  import PointCells from "./PointCells.svelte";
  import PointHeadings from "./PointHeadings.svelte";
  import { useSelection } from "./selection";
  import Tables from "./Tables.svelte";
  import TeamButton from "./TeamButton.svelte";

  const { view }: { view: StandingsView } = $props();
  const [entrants, selection] = [useEntrants(), useSelection()];
  const RECORD = ["column-won", "column-drawn", "column-lost"] as const;
</script>

<Tables {view} rowsOf={({ rows }) => rows} notes={[t("standings-legend-record")]}>
  {#snippet content({ title, columns, note }, rows)}
    {#if title || note}
      <caption>
        {title}
        {#if note}<span class="note muted small">{note}</span>{/if}
      </caption>
    {/if}
    <thead>
      <tr>
        <th class="number fit" scope="col">{t("word-place")}</th>
        <th scope="col">{t("standings-entrant", entrants())}</th>
        {#each RECORD as id (id)}<th class="record fit" scope="col">{t(id)}</th>{/each}
        {#if view.individuals}<th class="record fit" scope="col">{t("column-rested")}</th>{/if}
        <PointHeadings {columns} />
      </tr>
    </thead>
    <tbody>
      {#each rows as { row }, index (row.team.id)}
        <tr class={{ selected: row.team.id === selection().team }}>
          <td class="rank number fit bold">
            {#if row.shared}<span class="muted" title={t("standings-shared")}>
                =
              </span>{/if}{row.rank}
          </td>
          <th class="fill" scope="row">
            <div class="row">
              <TeamButton team={row.team} tabStop={index === 0} withPlayers />
              {#if row.remark}<span class="badge">{row.remark}</span>{/if}
              {#if row.progress}<span class={row.goes_on ? "badge accent" : "progress muted small"}>
                  {row.progress}
                </span>{/if}
            </div>
          </th>
          {#each row.record as count, kind (kind)}<td class="record fit muted">
              {count}
            </td>{/each}
          {#if view.individuals}<td class="record fit muted">{row.rested}</td>{/if}
          <PointCells {row} {columns} />
        </tr>
      {/each}
    </tbody>
  {/snippet}
</Tables>

<style>
  tbody th,
  .rank,
  tbody .record {
    padding-block: var(--space-1);
  }
  .rank span {
    font-weight: 400;
  }
  .note {
    margin-left: var(--space-1);
    font-weight: 400;
  }
  .progress {
    white-space: nowrap;
  }
  .record {
    padding-inline: var(--space-2);
    text-align: center;
  }
</style>
