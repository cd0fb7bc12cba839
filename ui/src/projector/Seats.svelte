<!-- @component Every player in alphabetical order, with partner, table and colour. -->
<script lang="ts">
  import ColourMark from "../components/ColourMark.svelte";
  import type { PlayerSeat } from "../lib/bindings";
  import { t } from "../lib/words";
  import Fit from "./Fit.svelte";
  import Name from "./Name.svelte";
  import PagedLists from "./PagedLists.svelte";

  const { seats }: { seats: PlayerSeat[] } = $props();
</script>

<PagedLists lists={[seats]} across={2}>
  {#snippet heading()}
    <div class="line">
      <div class="grow"><Fit size="2.8em">{t("projector-player-and-partner")}</Fit></div>
      <div class="table-number"><Fit size="2.8em">{t("word-table")}</Fit></div>
      <div class="colour"></div>
    </div>
  {/snippet}
  {#snippet row({ entry, name, with: partner, table, colour, note }, roomy)}
    {const withPartner = $derived(partner ? t("projector-with", { partner }) : "")}
    <div class="line" data-entry={entry}>
      <Name team={{ name, players: "" }} {roomy} note={roomy ? withPartner : null} />
      {#if partner && !roomy}
        <div class="grow muted"><Fit size="var(--figure) * 0.55">{withPartner}</Fit></div>
      {/if}
      {#if colour}
        <div class="table-number">
          <Fit size="var(--figure)"><p class="plate figures">{table}</p></Fit>
        </div>
        <div class="colour">
          <Fit size="var(--figure) * 0.55">
            <ColourMark {colour} />
          </Fit>
        </div>
      {:else}
        <div class="note muted"><Fit size="var(--figure) * 0.7">{note}</Fit></div>
      {/if}
    </div>
  {/snippet}
</PagedLists>

<style>
  .line {
    --largest: min(var(--row) * 0.5, 6em);
    --figure: min(var(--row) * 0.65, 7em);
    --number: calc(var(--figure) * 1.7);
    --colour: calc(var(--figure) * 2.2);
    display: flex;
    gap: 1.5em;
    height: 100%;
    padding: 0 1em 0 2em;
  }

  .table-number {
    --across: center;
    width: var(--number);
  }

  .colour {
    width: var(--colour);
    font-weight: 500;
  }

  .note {
    --across: center;
    width: calc(var(--number) + 1.5em + var(--colour));
    font-weight: 500;
  }
</style>
