<!-- @component How the text in the row was read, in words. -->
<script lang="ts">
  import InlineError from "../components/InlineError.svelte";
  import KeyHint from "../components/KeyHint.svelte";
  import type { MatchView } from "../lib/bindings";
  import { t } from "../lib/words";
  import type { Entry } from "./entry.svelte";
  import GameLine from "./GameLine.svelte";

  const { entry, row }: { entry: Entry; row: MatchView } = $props();
  const replaces = $derived(!entry.reading?.notation.startsWith(row.notation));
</script>

<div id="entry-reading" class="row wrap" aria-live="polite">
  {#if entry.error}
    <InlineError message={entry.error} />
  {:else if entry.reading}
    <p>
      <strong>{entry.reading.sentence}</strong>
      <GameLine reading={entry.reading} />
    </p>
    <KeyHint keys="Enter" />
    <span class={replaces ? "badge warning" : "small"}>
      {replaces ? t("round-enter-replaces", { score: row.score }) : t("round-enter-saves")}
    </span>
  {:else if !entry.ranOnFrom}
    <p class="muted small">{t(entry.quick.halves ? "round-notation-games" : "round-notation")}</p>
  {/if}
  {#if entry.ranOnFrom && !entry.reading}
    <p class="way-out small">{t("round-ran-on", { score: row.score })}</p>
  {:else if row.needs_decider && !(entry.reading && replaces)}
    <p class="way-out muted small">{t("round-not-a-draw", { score: row.score })}</p>
  {/if}
</div>

<style>
  div {
    row-gap: 2px;
    min-height: 22px;
  }
  .way-out {
    width: 100%;
  }
  span {
    flex: none;
  }
</style>
