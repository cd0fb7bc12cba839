<!-- @component A team's players, and its match or bye in each round. -->
<script lang="ts">
  import ColourMark from "../components/ColourMark.svelte";
  import type { TeamCard } from "../lib/bindings";
  import { useOverview } from "../lib/overview";
  import { joinFacts, t } from "../lib/words";
  import { useSelection } from "./selection";

  const { card }: { card: TeamCard } = $props();
  const { select } = useSelection()();
  const overview = useOverview();
  /** The card is one player's, who has new opponents and a new partner in each round. */
  const alone = $derived(overview().individuals);
</script>

<ul class="plain-list">
  {#each card.members as { name, club, rating }, index (index)}
    {#if !alone || club || rating}
      <li>{alone ? "" : name} <span class="muted small">{joinFacts(club, rating)}</span></li>
    {/if}
  {/each}
</ul>
{#if card.categories.length > 0}
  <p class="muted small">{joinFacts(...card.categories)}</p>
{/if}
<ol class="plain-list ruled rounds">
  {#each card.rounds as had (had.round)}
    {const { round, table, title, colour, opponent, outcome, what, score, ending } = $derived(had)}
    <li>
      <p class="row muted small">
        <span class="grow truncate">
          {joinFacts(t("round-n", { round }), title, table && t("table-n", { table }))}
        </span>
        {#if colour}<ColourMark {colour} />{/if}
      </p>
      <p class="row">
        {#if alone && had.with}
          <strong class="grow">{t("standings-with", { players: had.with })}</strong>
        {:else if opponent}
          <button
            type="button"
            class="name-button grow truncate bold"
            title={opponent.name}
            onclick={() => select(opponent.id)}
          >
            {opponent.name}
          </button>
        {/if}
        <span class={["figures no-shrink", { stressed: outcome === "win" }]}>{what} {score}</span>
      </p>
      {#if alone && opponent}
        <p class="muted small">{t("standings-against", { players: opponent.name })}</p>
      {:else if had.with}
        <p class="muted small">{t("standings-with", { players: had.with })}</p>
      {/if}
      {#if ending}<p class="muted small">{ending}</p>{/if}
    </li>
  {/each}
</ol>

<style>
  .rounds li {
    padding: var(--space-2) 0;
  }
</style>
