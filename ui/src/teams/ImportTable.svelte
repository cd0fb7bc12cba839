<!-- @component A list's cells under what each column means, and what becomes of each row. -->
<script lang="ts">
  import Button from "../components/Button.svelte";
  import Checkbox from "../components/Checkbox.svelte";
  import ScrollArea from "../components/ScrollArea.svelte";
  import Select from "../components/Select.svelte";
  import type { ListChoices, ListPreview, ListRow, Meaning } from "../lib/bindings";
  import { t } from "../lib/words";
  import { details } from "./forms";

  interface Props {
    preview: ListPreview;
    rows: ListRow[];
    choices: ListChoices;
  }

  let { preview, rows, choices = $bindable() }: Props = $props();
  const PAGE = 100;
  let extra = $state(0);
  let table = $state<HTMLElement>();
  const firstRefused = $derived(rows.findIndex((row) => row.fate === "refused"));
  const most = $derived(Math.max(PAGE, firstRefused + 1) + extra);

  $effect(() => {
    if (firstRefused >= 0) table?.querySelector(".refused")?.scrollIntoView({ block: "center" });
  });

  const options = $derived(
    preview.meanings.map((value) => ({ value, label: t(`meaning-${value}`) })),
  );

  /** Only one column has a meaning, so the latest choice takes it from an earlier one. */
  function mean(letter: string, meaning: Meaning): void {
    const kept = Object.entries(choices.columns).map(([other, own]) => [
      other,
      own === meaning ? "ignore" : own,
    ]);
    choices.columns = { ...Object.fromEntries(kept), [letter]: meaning };
  }

  function include(row: number, on: boolean): void {
    choices.skip = on ? choices.skip.filter((other) => other !== row) : [...choices.skip, row];
  }

  function asRead({ team, players }: ListRow): string {
    const names = players.map((player) =>
      details(player) ? `${player.name} (${details(player)})` : player.name,
    );
    return [team, names.join(" & ")].filter(Boolean).join(": ");
  }
</script>

<ScrollArea label={t("teams-import-table")}>
  <table class="table" bind:this={table}>
    <thead>
      <tr>
        <th class="fit">{t("import-row")}</th>
        <th class="verdict">{t("import-verdict")}</th>
        {#each preview.columns as { letter, meaning } (letter)}
          <th class="column">
            <Select
              label={t("teams-import-meaning", { column: letter })}
              hideLabel
              {options}
              value={meaning}
              onchange={(chosen) => mean(letter, chosen)}
            />
          </th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each rows.slice(0, most) as row (row.number)}
        {const isLeftOut = $derived(choices.skip.includes(row.number))}
        {const isAside = $derived(row.fate === "heading" || (row.fate === "skipped" && !isLeftOut))}
        <tr class={row.fate}>
          <td class="fit muted">
            <Checkbox
              label={t("teams-import-include", { row: row.number })}
              hideLabel
              disabled={isAside}
              bind:checked={() => !isAside && !isLeftOut, (on) => include(row.number, on)}
            />
            {row.number}
          </td>
          <td class="verdict">
            <div class="word">{row.verdict}</div>
            {#if row.fate === "new"}<div class="muted small">{asRead(row)}</div>{/if}
            {#each row.remarks as remark, index (index)}<div class="remark small">
                {remark}
              </div>{/each}
          </td>
          {#if row.fate === "skipped" && row.cells.filter(Boolean).length === 1}
            <td class="cell truncate muted" colspan={row.cells.length}>{row.cells.join("")}</td>
          {:else}
            {#each row.cells as cell, index (index)}
              <td
                class={[
                  "cell truncate",
                  { muted: preview.columns[index]?.meaning === "ignore" || row.fate === "skipped" },
                ]}
                title={cell}
              >
                {cell}
              </td>
            {/each}
          {/if}
        </tr>
      {/each}
    </tbody>
  </table>
  {#if rows.length > most}
    <Button variant="ghost" onclick={() => (extra += 5 * PAGE)}>
      {t("teams-import-show-more", { count: rows.length - most })}
    </Button>
  {/if}
</ScrollArea>

<style>
  table {
    font-size: var(--text-sm);
    font-variant-numeric: normal;
  }
  th,
  td {
    padding: var(--space-1) var(--space-2);
  }
  .column {
    min-width: 132px;
    padding-inline: 2px;
    color: var(--text);
  }
  .verdict {
    width: 300px;
    min-width: 300px;
    max-width: 300px;
    overflow-wrap: anywhere;
  }
  .cell {
    max-width: 0;
    padding-left: var(--space-3);
  }
  .word {
    color: var(--text-muted);
  }
  .new .word {
    color: var(--accent);
    font-weight: 500;
  }
  .heading .cell {
    font-weight: 600;
  }
  .refused {
    background: var(--danger-soft);
  }
  .refused .word {
    color: var(--danger);
  }
  .remark {
    color: var(--warning);
  }
</style>
