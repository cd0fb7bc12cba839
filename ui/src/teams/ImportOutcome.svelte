<!-- @component What becomes of a list's row, or what the reader asks about it. -->
<script lang="ts" module>
  export type Answer = "accept" | "alone" | "skip";
</script>

<script lang="ts">
  import Button from "../components/Button.svelte";
  import type { ListRow } from "../lib/bindings";
  import { t } from "../lib/words";
  import { details } from "./forms";

  interface Props {
    row: ListRow;
    isAccepted: boolean;
    /** The label of the button that reads the row as one player. */
    alone: string;
    /** Called with the user's answer, or with none to withdraw the earlier one. */
    answer: (chosen?: Answer) => void;
  }

  const { row, isAccepted, alone, answer }: Props = $props();

  const asRead = $derived.by(() => {
    const names = row.players.map((player) =>
      details(player) ? `${player.name} (${details(player)})` : player.name,
    );
    return [row.team, names.join(" & ")].filter(Boolean).join(": ");
  });
</script>

{#snippet offer(text: string, chosen?: Answer)}
  <Button
    size="small"
    aria-label={t("import-answer-row", { answer: text, row: row.number })}
    onclick={() => answer(chosen)}
  >
    {text}
  </Button>
{/snippet}

<div class={["muted", row.doubt ? "caution" : row.fate]}>{row.doubt ?? row.verdict}</div>
{#if row.players.length > 0 && (row.fate === "new" || row.doubt)}
  <div class="muted small">{asRead}</div>
  {#if row.category}
    <div class="muted small">{t("import-category", { category: row.category })}</div>
  {/if}
{/if}
{#each row.remarks as remark, index (index)}<div class="caution small">{remark}</div>{/each}
{#if row.doubt || isAccepted || row.imported_before || row.stays_out || row.may_be_three}
  <div class="answers row gap-1 wrap">
    {#if row.doubt}
      <!-- A row with no player has no Accept, since that would be the same as Skip. -->
      {#if row.players.length > 0}{@render offer(t("import-accept"), "accept")}{/if}
      {@render offer(alone, "alone")}
      {@render offer(t("import-skip"), "skip")}
    {:else if row.may_be_three}
      {@render offer(t("import-three"), "accept")}
    {:else if isAccepted}
      {@render offer(t("import-take-back"))}
    {:else}
      {@render offer(t(row.stays_out ? "import-anyway" : "import-again"), "accept")}
    {/if}
  </div>
{/if}

<style>
  .new {
    color: var(--accent);
    font-weight: 500;
  }
  .refused {
    color: var(--danger);
  }
  .answers {
    margin-block: var(--space-1);
  }
</style>
