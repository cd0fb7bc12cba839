<!-- @component Shows how a list is read, and lets the arbiter overrule that, before anything is added. -->
<script lang="ts">
  import { tick } from "svelte";
  import Button from "../components/Button.svelte";
  import Checkbox from "../components/Checkbox.svelte";
  import Dialog from "../components/Dialog.svelte";
  import Notice from "../components/Notice.svelte";
  import Select from "../components/Select.svelte";
  import type { List, ListAnswer, ListChoices, ListTopic } from "../lib/bindings";
  import { execute } from "../lib/commands";
  import { oneAtATime } from "../lib/double-clicks";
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
    accept: [],
    alone: [],
    encoding: null,
    answers: {},
    cells: [],
  });

  let list = $derived(source);
  let choices = $state(noChoices());
  let onlyDoubtful = $state(false);
  let status = $state<HTMLElement>();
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
  const doubted = $derived(preview?.rows.filter((row) => row.doubt) ?? []);
  const columnsInDoubt = $derived(
    preview?.columns.filter(({ letter }) => preview.columns_in_doubt.includes(letter)) ?? [],
  );
  /** Whether the import waits for an answer about a row. That question is shown in the row. */
  const asksAboutRows = $derived(
    !answer.failure && preview?.refused_row != null && preview.refused_row === doubted[0]?.number,
  );
  const asked = $derived(preview?.questions.find(({ topic }) => topic === preview.asks));
  const canImport = $derived(preview?.refusal === null && preview.has_news);
  const name = $derived("file" in list ? list.file.split(/[\\/]/).at(-1) : undefined);
  const headings = $derived([
    { value: 0, label: t("teams-import-no-heading") },
    ...(preview?.rows ?? [])
      .filter(({ number }, index) => index < HEADING_ROWS || number === preview?.heading)
      .map(({ number: row }) => ({ value: row, label: t("teams-import-row-n", { row }) })),
  ]);
  const encodings = $derived([
    { value: null, label: t("import-encoding-found") },
    { value: "utf-8", label: "UTF-8" },
    { value: "utf-16le", label: "UTF-16" },
    { value: "windows-1252", label: t("import-encoding-western") },
    { value: "macintosh", label: t("import-encoding-mac") },
    { value: "windows-1250", label: t("import-encoding-central") },
    { value: "windows-1257", label: t("import-encoding-baltic") },
    { value: "windows-1254", label: t("import-encoding-turkish") },
    { value: "windows-1251", label: t("import-encoding-cyrillic") },
  ]);

  function confirmColumns(): void {
    for (const { letter, meaning } of columnsInDoubt) choices.columns[letter] = meaning;
  }

  /** The answer takes its button away, and the next question's may come in its place. */
  function give(topic: ListTopic, value: ListAnswer): void {
    choices.answers[topic] = value;
    status?.focus();
  }

  function acceptAll(): void {
    choices.accept = [...choices.accept, ...doubted.map((row) => row.number)];
  }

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

  const submit = oneAtATime(async () => {
    if (!canImport) return;
    const result = await execute({ command: "import", list, choices });
    refusal = result.failure?.message;
    if (!result.ok) return;
    close();
    toast(result.value.summary);
  });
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
  {#if columnsInDoubt.length > 0}
    <Notice tone="warning">
      {error}
      {#snippet actions()}
        <Button size="small" onclick={confirmColumns}>{t("import-columns-right")}</Button>
      {/snippet}
    </Notice>
  {:else if asked}
    <Notice tone="warning">
      {asked.text}
      {#snippet actions()}
        {#each asked.options as [value, label] (value)}
          <Button size="small" onclick={() => give(asked.topic, value)}>{label}</Button>
        {/each}
      {/snippet}
    </Notice>
  {:else if asksAboutRows}
    <Notice tone="warning">
      {t("import-questions", { count: doubted.length })}
      {#snippet actions()}
        {#if doubted.length > 1}
          <Button size="small" onclick={acceptAll}>{t("import-accept-all")}</Button>
        {/if}
      {/snippet}
    </Notice>
  {:else if error}
    <Notice tone="error">{error}</Notice>
  {/if}
  <div class="choices row">
    <!-- A file that cannot be read as text may be readable in another encoding. -->
    {#if preview?.has_encoding || choices.encoding || answer.failure?.code === "not-a-list"}
      <Select label={t("import-encoding")} options={encodings} bind:value={choices.encoding} />
    {/if}
    {#if preview}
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
        onchange={(heading) => (choices = { ...choices, heading, columns: {}, cells: [] })}
      />
      <div class="grow"></div>
      {#if choices.namesakes || preview.rows.some((row) => row.namesake)}
        <Checkbox label={t("teams-import-namesakes")} bind:checked={choices.namesakes} />
      {/if}
      <Checkbox label={t("teams-import-only-doubtful")} bind:checked={onlyDoubtful} />
      {#each preview.questions.filter((own) => own.answer) as own (own.topic)}
        <Select
          label={own.text}
          options={own.options.map(([value, label]) => ({ value, label }))}
          value={own.answer}
          onchange={(value) => value && (choices.answers[own.topic] = value)}
        />
      {/each}
    {/if}
  </div>
  {#if preview}
    <ImportTable {preview} {rows} bind:choices />
    {#each preview.notices as notice (notice)}<p class="muted small">{notice}</p>{/each}
  {/if}
  {#snippet actions()}
    <!-- This takes the focus from the cross, which a second Enter for the file dialog would press. -->
    <p class="grow" role="status" tabindex="-1" data-autofocus={name} bind:this={status}>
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
  .choices:not(:has(:global(*))) {
    display: none;
  }
  .choices :global(.field) {
    flex-direction: row;
    align-items: center;
    gap: var(--space-2);
  }
</style>
