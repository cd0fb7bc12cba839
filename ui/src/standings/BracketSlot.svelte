<!-- @component One match of a bracket, played or to come. -->
<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import type { SlotShape } from "../lib/bindings";
  import { t } from "../lib/words";
  import { useSelection } from "./selection";

  const { match }: { match: SlotShape } = $props();
  const selection = useSelection();
</script>

<div class="slot">
  <div class="card divided">
    {#each match.seats as seat, index (index)}
      {#if seat}
        <button
          type="button"
          class={[
            "seat row choosable",
            { stressed: seat.won, selected: seat.team === selection().team },
          ]}
          title={seat.name}
          data-team={seat.team}
          onclick={() => selection().select(seat.team)}
        >
          <span class="seed muted small figures">{seat.seed}</span>
          <span class="grow truncate">{seat.name}</span>
          {#if seat.won}<Check size={14} role="img" aria-label={t("bracket-winner")} />{/if}
          <span class="figures">{seat.score}</span>
        </button>
      {:else}
        <p class="seat row muted small">
          <span class="seed"></span>
          {t(match.bye ? "word-straight-through" : "bracket-undecided")}
        </p>
      {/if}
    {/each}
  </div>
  <p class="caption muted small truncate">{match.caption}</p>
</div>

<style>
  .slot {
    position: relative;
    width: 100%;
  }
  .card {
    overflow: hidden;
    border-color: var(--line-strong);
    border-radius: var(--radius);
  }
  .seat {
    width: 100%;
    height: 30px;
    padding: 0 var(--space-2);
    outline-offset: -2px;
    white-space: nowrap;
  }
  .seed {
    min-width: 16px;
    font-weight: 400;
    text-align: right;
  }
  .caption {
    position: absolute;
    inset: 100% var(--space-2) auto;
    padding-top: 2px;
  }
</style>
