<!-- @component A list's cells under what each column means, and what becomes of each row. -->
<script lang="ts">
  import UserRound from "@lucide/svelte/icons/user-round";
  import Button from "../components/Button.svelte";
  import Checkbox from "../components/Checkbox.svelte";
  import { LongList } from "../components/long-list.svelte";
  import ScrollArea from "../components/ScrollArea.svelte";
  import Select from "../components/Select.svelte";
  import ShowMore from "../components/ShowMore.svelte";
  import type { ListChoices, ListPreview, ListRow, Meaning } from "../lib/bindings";
  import { t } from "../lib/words";
  import ImportOutcome, { type Answer } from "./ImportOutcome.svelte";

  interface Props {
    preview: ListPreview;
    rows: ListRow[];
    choices: ListChoices;
  }

  let { preview, rows, choices = $bindable() }: Props = $props();
  let table = $state<HTMLElement>();
  const firstRefused = $derived(rows.findIndex((row) => row.fate === "refused"));
  const list = new LongList(() => rows.length, { reach: () => firstRefused });

  $effect(() => {
    if (firstRefused < 0 || document.activeElement?.matches(".cell input")) return;
    table?.querySelector(".refused")?.scrollIntoView({ block: "center" });
  });

  const alone = $derived(t(preview.no_teams ? "import-one" : "import-alone"));
  const options = $derived(
    preview.meanings.map((value) => ({ value, label: t(`meaning-${value}`) })),
  );

  /** No two columns may have the same meaning, so the one that had it is now ignored. */
  function setMeaning(letter: string, meaning: Meaning): void {
    const kept = Object.entries(choices.columns).map(([other, own]) => [
      other,
      own === meaning ? "ignore" : own,
    ]);
    choices.columns = { ...Object.fromEntries(kept), [letter]: meaning };
  }

  /** A row has one answer at most. */
  function answer(row: number, chosen?: Answer): void {
    for (const kind of ["accept", "alone", "skip"] as const) {
      const others = choices[kind].filter((other) => other !== row);
      choices[kind] = kind === chosen ? [...others, row] : others;
    }
  }

  function typeOver(row: number, column: string, text: string): void {
    const others = choices.cells.filter((cell) => cell.row !== row || cell.column !== column);
    choices.cells = [...others, { row, column, text }];
  }

  /** A title or a sentence gets the room of the whole row, until it is asked about or typed over. */
  function isWide(row: ListRow): boolean {
    const isTyped = choices.cells.some((cell) => cell.row === row.number);
    const isAside = row.fate === "skipped" && row.players.length === 0 && !isTyped;
    return isAside && row.cells.filter(Boolean).length === 1;
  }

  /** The answer takes its button away, so the focus goes to one that the row keeps. */
  function answerAndStay(row: number, chosen?: Answer): void {
    answer(row, chosen);
    table?.querySelector<HTMLElement>(`[data-row="${row}"]`)?.focus();
  }
</script>

{#snippet cell(row: ListRow, index: number, colspan?: number)}
  {const { letter, meaning } = $derived(
    preview.columns[index] ?? { letter: "", meaning: "ignore" },
  )}
  {const text = $derived(row.cells[index]?.replaceAll("\n", " "))}
  <td class={["cell", { muted: meaning === "ignore" || row.fate === "skipped" }]} {colspan}>
    <input
      class="truncate"
      aria-label={t("import-cell", { cell: `${letter}${row.number}` })}
      title={text}
      value={text}
      readonly={row.fate === "heading"}
      spellcheck="false"
      onchange={(event) => typeOver(row.number, letter, event.currentTarget.value)}
      onkeydown={(event) => {
        if (event.key !== "Enter") return;
        // Enter shows what the text makes of the row, and does not import.
        event.preventDefault();
        event.currentTarget.blur();
        event.currentTarget.focus();
      }}
    />
  </td>
{/snippet}

<ScrollArea label={t("teams-import-table")}>
  <table class="table" bind:this={table}>
    <thead>
      <tr>
        <th class="fit">{t("import-row")}</th>
        <th class="verdict">{t("import-verdict")}</th>
        <th class="fit">{alone}</th>
        {#each preview.columns as { letter, meaning } (letter)}
          <th class={["column", { doubted: preview.columns_in_doubt.includes(letter) }]}>
            <div class="row gap-1">
              <span class="muted" aria-hidden="true">{letter}</span>
              <Select
                label={t("teams-import-meaning", { column: letter })}
                hideLabel
                {options}
                value={meaning}
                onchange={(chosen) => setMeaning(letter, chosen)}
              />
            </div>
          </th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each rows.slice(0, list.drawn) as row (row.number)}
        {const isLeftOut = $derived(choices.skip.includes(row.number))}
        {const isAlone = $derived(choices.alone.includes(row.number))}
        {const isAside = $derived(
          row.fate === "heading" || row.imported_before || (row.fate === "skipped" && !isLeftOut),
        )}
        <tr class={[row.fate, { doubted: row.doubt }]}>
          <td class="fit muted">
            <Checkbox
              label={t("teams-import-include", { row: row.number })}
              hideLabel
              disabled={isAside}
              bind:checked={
                () => !isAside && !isLeftOut, (on) => answer(row.number, on ? undefined : "skip")
              }
            />
            {row.number}
          </td>
          <td class="verdict">
            <ImportOutcome
              {row}
              {alone}
              isAccepted={choices.accept.includes(row.number)}
              answer={(chosen) => answerAndStay(row.number, chosen)}
            />
          </td>
          <td class="fit">
            {#if row.fate !== "heading"}
              <Button
                size="small"
                icon={UserRound}
                label={t(preview.no_teams ? "import-row-one" : "import-row-alone", {
                  row: row.number,
                })}
                aria-pressed={isAlone}
                data-row={row.number}
                onclick={() => answer(row.number, isAlone ? undefined : "alone")}
              />
            {/if}
          </td>
          {#if isWide(row)}
            {@render cell(row, row.cells.findIndex(Boolean), row.cells.length)}
          {:else}
            {#each row.cells.keys() as index (index)}{@render cell(row, index)}{/each}
          {/if}
        </tr>
      {/each}
    </tbody>
  </table>
  <ShowMore {list} />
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
    min-width: 156px;
    padding-inline: var(--space-2) 2px;
    color: var(--text);
  }
  .column :global(.field) {
    flex: 1;
  }
  .verdict {
    width: 300px;
    min-width: 300px;
    max-width: 300px;
    overflow-wrap: anywhere;
  }
  .cell {
    /* Lines a cell's text up with the text of the drop-down list above it. */
    padding-inline: 25px 2px;
  }
  input {
    width: 100%;
    padding: 2px 6px;
    border: 1px solid transparent;
    border-radius: var(--radius);
    background: none;
    color: inherit;
    font: inherit;
  }
  .refused input,
  input:read-write:hover,
  input:read-write:focus {
    border-color: var(--line-strong);
    background: var(--surface);
  }
  .heading .cell {
    font-weight: 600;
  }
  .refused {
    background: var(--danger-soft);
  }
  .doubted {
    background: var(--warning-soft);
  }
</style>
