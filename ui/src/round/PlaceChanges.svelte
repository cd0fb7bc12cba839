<!-- @component What a corrected result or a new setting has led to: new places, and teams that should have gone on. -->
<script lang="ts">
  import ArrowDown from "@lucide/svelte/icons/arrow-down";
  import ArrowUp from "@lucide/svelte/icons/arrow-up";
  import Button from "../components/Button.svelte";
  import Notice from "../components/Notice.svelte";
  import type { Outcome } from "../lib/bindings";
  import { query } from "../lib/query.svelte";
  import { t } from "../lib/words";
  import { takeBack, takeBackLabel } from "./by-hand";

  interface Props {
    outcome: Outcome;
    /** Says what moved the teams, if it was not a corrected result. */
    heading?: string;
    onclose: () => void;
  }

  const { outcome, heading, onclose }: Props = $props();
  const misplacedIn = query(() =>
    outcome.misplaced ? { query: "round", round: outcome.misplaced.round } : undefined,
  );
  const MOST = 12;
  /** In a large field many teams shift a step or two; those that moved furthest are named. */
  const named = $derived(
    outcome.places
      .toSorted((a, b) => Math.abs(b.from - b.to) - Math.abs(a.from - a.to))
      .slice(0, MOST)
      .sort((a, b) => a.to - b.to),
  );
</script>

<div id="place-changes" role="status">
  <Notice tone={outcome.misplaced ? "warning" : "info"}>
    <p>{outcome.misplaced?.message ?? heading ?? t("round-places-changed")}</p>
    <ul class="plain-list small">
      {#each named as { name, from, to } (name)}
        <li class="row gap-1">
          {#if to < from}<ArrowUp size={13} />{:else}<ArrowDown size={13} />{/if}
          <strong class="truncate">{name}</strong>
          {t("round-place-change", { from, to })}
        </li>
      {/each}
      {#if outcome.places.length > MOST}<li>
          {t("round-places-more", { count: outcome.places.length - MOST })}
        </li>{/if}
    </ul>
    {#snippet actions()}
      {#if misplacedIn.value}
        {const round = $derived(misplacedIn.value)}
        <Button size="small" onclick={onclose}>{t("round-let-stand")}</Button>
        <Button size="small" onclick={() => takeBack(round.number).then(onclose)}>
          {takeBackLabel({ ...round, latest: false })}
        </Button>
      {:else}
        <Button size="small" onclick={onclose}>{t("action-close")}</Button>
      {/if}
    {/snippet}
  </Notice>
</div>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-4);
    margin-top: var(--space-1);
  }
  li {
    max-width: 300px;
    white-space: nowrap;
  }
</style>
