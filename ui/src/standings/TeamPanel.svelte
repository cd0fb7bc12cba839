<!-- @component Beside the standings: one team's matches, or why it has its place. -->
<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import Button from "../components/Button.svelte";
  import Segmented from "../components/Segmented.svelte";
  import type { AsOf } from "../lib/bindings";
  import { openDialog } from "../lib/dialogs";
  import { query } from "../lib/query.svelte";
  import { t } from "../lib/words";
  import { useEntrants } from "./entrants";
  import PlayoffDialog from "./PlayoffDialog.svelte";
  import type { Selected } from "./selection";
  import TeamMatches from "./TeamMatches.svelte";
  import TieBreakSum from "./TieBreakSum.svelte";

  interface Props {
    selected: Selected;
    asOf: AsOf;
    category: string | null;
    ontab: (tab: Selected["tab"]) => void;
    onclose: () => void;
  }

  const { selected, asOf, category, ontab, onclose }: Props = $props();
  const entrants = useEntrants();
  const team = $derived(selected.team);
  const card = query(() => ({ query: "card", team }));
  const place = query(() => ({ query: "place", team, as_of: asOf, category }));
</script>

<aside class="side-panel" aria-label={card.value?.team.name}>
  <div class="head stack">
    <div class="row align-start">
      <div class="grow">
        <h2>{card.value?.team.name}</h2>
        <p class="muted">{place.value?.place}</p>
      </div>
      <Button icon={X} label={t("action-close")} onclick={onclose} />
    </div>
    <Segmented
      label={t("standings-panel-tabs", entrants())}
      value={selected.tab}
      options={[
        { value: "card", label: t("standings-matches") },
        { value: "why", label: t("standings-why") },
      ]}
      onchange={ontab}
    />
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="body stack scroller" tabindex="0">
    {#if selected.tab === "card" && card.value}
      <TeamMatches card={card.value} />
    {:else if selected.tab === "why" && place.value}
      {const { reasons, sums, playoff } = $derived(place.value)}
      {#each reasons as reason (reason)}<p>{reason}</p>{/each}
      {#if playoff.length > 0}
        <div>
          <Button size="small" onclick={() => openDialog(PlayoffDialog, { teams: playoff })}>
            {t("playoff-record")}
          </Button>
        </div>
      {/if}
      <div class="ruled">
        {#key selected}
          {#each sums as sum, index (index)}
            <TieBreakSum {sum} open={sum.heading.tiebreak === selected.tiebreak} />
          {/each}
        {/key}
      </div>
    {:else}
      <p class="muted">{(card.failure ?? place.failure)?.message}</p>
    {/if}
  </div>
</aside>

<style>
  aside {
    width: 380px;
  }
  .head {
    padding: var(--space-3) var(--space-3) var(--space-3) var(--space-4);
  }
  .body {
    padding-top: var(--space-1);
  }
</style>
