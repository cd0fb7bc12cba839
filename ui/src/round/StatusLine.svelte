<!-- @component Counts the open tables, and says what was last saved or else how to begin. -->
<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import KeyHint from "../components/KeyHint.svelte";
  import type { RoundView } from "../lib/bindings";
  import { useOverview } from "../lib/overview";
  import { t } from "../lib/words";
  import { isOpen } from "./results";

  const { round, summary }: { round: RoundView; summary?: string } = $props();
  const overview = useOverview();
  const open = $derived(round.matches.filter(isOpen).length);
  /** Once it has been undone, or something else has happened, it is no longer news. */
  const news = $derived(summary === overview().undo ? summary : undefined);
</script>

<div id="round-status" class="row small" role="status">
  <span class={["badge", open > 0 ? "warning" : "accent"]}>
    {t("round-open", { open, tables: round.matches.length })}
  </span>
  {#if news}
    <Check size={14} /><span class="truncate">{news}</span>
  {:else}
    <span class="muted truncate">
      {t("round-rules", { target: round.target, minutes: round.minutes })}
      <KeyHint keys="2 1" />
      {t("round-hint-score")}
      <KeyHint keys="M" />
      {t("round-hint-match")}
    </span>
  {/if}
</div>

<style>
  div {
    flex: none;
    min-height: 24px;
  }
</style>
