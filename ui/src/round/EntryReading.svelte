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

<div id="entry-reading" class="row" aria-live="polite">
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
  {:else}
    <p class="muted small">{t("round-notation")}</p>
  {/if}
</div>

<style>
  div {
    min-height: 22px;
  }
  span {
    flex: none;
  }
</style>
