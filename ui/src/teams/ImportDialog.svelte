<!-- @component Shows how a list is read, and lets the arbiter overrule that, before anything is added. -->
<script lang="ts">
  import { tick } from "svelte";
  import Button from "../components/Button.svelte";
  import Checkbox from "../components/Checkbox.svelte";
  import Dialog from "../components/Dialog.svelte";
  import Notice from "../components/Notice.svelte";
  import Select from "../components/Select.svelte";
  import type { List, ListChoices } from "../lib/bindings";
  import { execute } from "../lib/commands";
  import { query } from "../lib/query.svelte";
  import { toast } from "../lib/toasts.svelte";
  import { t } from "../lib/words";
  import ImportTable from "./ImportTable.svelte";

  const { source, close }: { source: List; close: () => void } = $props();
  const HEADING_ROWS = 15;
  const noChoices = (): ListChoices => ({
    sheet: null,
    heading: null,
    columns: {},
    skip: [],
    namesakes: false,
  });

  let list = $derived(source);
  let choices = $state(noChoices());
  let onlyDoubtful = $state(false);
  let importing = $state(false);
  let hasAnswered = false;
  let refusal = $state<string>();

  const isEmpty = $derived("text" in list && list.text.trim() === "");
  const answer = query(() =>
    isEmpty ? undefined : { query: "list", list, choices: $state.snapshot(choices) },
  );
  const preview = $derived(isEmpty ? undefined : answer.value);
  const error = $derived(
    isEmpty ? undefined : ((answer.failure ?? preview?.refusal)?.message ?? refusal),
  );
  const rows = $derived(
    preview?.rows.filter((row) => !onlyDoubtful || row.fate !== "new" || row.remarks.length > 0) ??
      [],
  );
  const canImport = $derived(
    preview?.refusal === null && preview.teams.length + preview.unteamed.length > 0,
  );
  const name = $derived("file" in list ? list.file.split(/[\\/]/).at(-1) : undefined);
  const headings = $derived([
    { value: 0, label: t("teams-import-no-heading") },
    ...(preview?.rows ?? [])
      .filter(({ number }, index) => index < HEADING_ROWS || number === preview?.heading)
      .map(({ number: row }) => ({ value: row, label: t("teams-import-row-n", { row }) })),
  ]);

  /** Enter imports a list that needs no changes. One that is typed here keeps the focus. */
  function focusOnce(button: HTMLElement): void {
    if (!preview || hasAnswered) return;
    hasAnswered = true;
    if (canImport && list === source) void tick().then(() => button.focus());
  }

  /** Choices go by the numbers of rows and columns, which an edit may move. */
  function retype(text: string): void {
    [list, choices] = [{ text }, { ...noChoices(), namesakes: choices.namesakes }];
  }

  async function submit(): Promise<void> {
    if (!canImport || importing) return;
    importing = true;
    const result = await execute({ command: "import", list, choices });
    [importing, refusal] = [false, result.failure?.message];
    if (!result.ok) return;
    close();
    toast(result.value.summary);
  }
</script>

<Dialog
  title={name ? t("teams-import-title", { name }) : t("teams-pasted")}
  size="full"
  onclose={close}
  onsubmit={submit}
>
  {#if "text" in list}
    <textarea
      class="input"
      rows={isEmpty ? 8 : 3}
      aria-label={t("teams-pasted")}
      placeholder={t("teams-paste-here")}
      spellcheck="false"
      value={list.text}
      oninput={(event) => retype(event.currentTarget.value)}></textarea>
  {/if}
  {#if error}<Notice tone="error">{error}</Notice>{/if}
  {#if preview}
    <div class="choices row">
      {#if preview.sheets.length > 1}
        <Select
          label={t("teams-import-sheet")}
          options={preview.sheets.map((value) => ({ value, label: value }))}
          value={preview.sheet}
          onchange={(sheet) => (choices = { ...noChoices(), sheet })}
        />
      {/if}
      <Select
        label={t("teams-import-heading")}
        options={headings}
        value={preview.heading ?? 0}
        onchange={(heading) => (choices = { ...choices, heading, columns: {} })}
      />
      <div class="grow"></div>
      {#if choices.namesakes || preview.rows.some((row) => row.namesake)}
        <Checkbox label={t("teams-import-namesakes")} bind:checked={choices.namesakes} />
      {/if}
      <Checkbox label={t("teams-import-only-doubtful")} bind:checked={onlyDoubtful} />
    </div>
    <ImportTable {preview} {rows} bind:choices />
    {#each preview.notices as notice (notice)}<p class="muted small">{notice}</p>{/each}
  {/if}
  {#snippet actions()}
    <!-- Else the cross has the focus, and a second Enter meant for the file dialog closes this one. -->
    <p class="grow" role="status" tabindex="-1" data-autofocus={name}>
      {preview?.refusal === null ? preview.summary : ""}
    </p>
    <Button onclick={() => close()}>{t("action-cancel")}</Button>
    <Button type="submit" variant="primary" disabled={!canImport} {@attach focusOnce}>
      {t("teams-import-submit")}
    </Button>
  {/snippet}
</Dialog>

<style>
  textarea {
    flex: none;
    font-size: var(--text-sm);
    resize: none;
  }
  [role="status"] {
    outline: none;
  }
  .choices {
    flex-wrap: wrap;
    gap: var(--space-2) var(--space-4);
    font-size: var(--text-sm);
  }
  .choices :global(.field) {
    flex-direction: row;
    align-items: center;
    gap: var(--space-2);
  }
</style>
