<!-- @component The field in the cursor's row. It keeps the focus, except during a search or a dialog. -->
<script lang="ts">
  import type { MatchView } from "../lib/bindings";
  import { dialogIsOpen } from "../lib/dialogs";
  import { t } from "../lib/words";
  import type { Entry } from "./entry.svelte";

  const { entry, row }: { entry: Entry; row: MatchView } = $props();

  function follow(field: HTMLInputElement): void {
    void entry.text;
    if (entry.search === undefined && !dialogIsOpen()) field.focus({ preventScroll: true });
  }

  /** The keys are put in by `entry`, so the field has no history of its own to undo. */
  function undo(event: InputEvent): void {
    if (!event.inputType.startsWith("history")) return;
    event.preventDefault();
    if (event.inputType === "historyUndo") entry.cancel();
  }
</script>

<input
  class={["input", { long: entry.text.length > 5 || row.score.length > 5, scored: row.score }]}
  data-entry
  data-draft={entry.text !== ""}
  autocomplete="off"
  spellcheck="false"
  placeholder={row.score}
  aria-label={t("round-entry", {
    table: row.table,
    white: row.white.team.name,
    black: row.black.team.name,
  })}
  aria-invalid={Boolean(entry.error)}
  aria-describedby="entry-reading"
  bind:value={() => entry.text, (text) => entry.type(text)}
  onbeforeinput={undo}
  {@attach follow}
/>

<style>
  input {
    width: 72px;
    min-height: 28px;
    padding: 0 var(--space-1);
    font-size: var(--text-lg);
    font-weight: 600;
    text-align: center;
    text-overflow: clip;
  }
  /* A caret in the middle of the score would read as part of it. */
  .scored:placeholder-shown {
    caret-color: transparent;
  }
  .long {
    width: 100%;
    font-size: var(--text-md);
  }
</style>
