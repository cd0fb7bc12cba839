<!-- @component A podium: its teams, each on the step of its place. -->
<script lang="ts">
  import Trophy from "@lucide/svelte/icons/trophy";
  import type { Podium } from "../lib/bindings";
  import Fit from "./Fit.svelte";
  import Name from "./Name.svelte";

  const { podium }: { podium: Podium } = $props();
</script>

{#if podium.title}<h3><Fit size="5em">{podium.title}</Fit></h3>{/if}
<ol class="podium plain-list">
  {#each podium.steps as { place, teams } (place)}
    <li class="place-{place}" style:--teams={teams.length}>
      {#each teams as team (team.id)}<Name {team} roomy={teams.length < 3} />{/each}
      <div class="step figures row">
        {#if place === 1}<Trophy size="0.75em" />{/if}{place}
      </div>
    </li>
  {/each}
</ol>

<style>
  h3 {
    --across: center;
    height: 7em;
    color: var(--text-muted);
  }

  .podium {
    --across: center;
    display: flex;
    flex: 1;
    align-items: end;
    justify-content: center;
    gap: 5em;
    container-type: size;
  }

  li {
    --down: end;
    --largest: 7em;
    --step: 22cqh;
    --tallest: 36cqh;
    --row: min(var(--tallest), (98cqh - var(--step)) / var(--teams));
    flex: 29;
  }

  .place-1 {
    --largest: 11em;
    --step: 42cqh;
    --tallest: 46cqh;
    flex: 38;
    max-width: 60%;
  }

  .place-2 {
    --step: 31cqh;
    order: -1;
  }

  .step {
    justify-content: center;
    gap: 0.15em;
    height: var(--step);
    margin-top: 2cqh;
    border-radius: 2cqh 2cqh 0 0;
    background: var(--accent-soft);
    color: var(--accent);
    font-size: 16cqh;
    font-weight: 800;
  }

  .place-1 .step {
    background: var(--accent);
    color: var(--on-accent);
    font-size: 24cqh;
  }
</style>
