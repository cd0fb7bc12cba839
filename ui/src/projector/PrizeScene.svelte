<!-- @component The prize that was revealed last, or a title slide before the first one. -->
<script lang="ts">
  import type { PrizePlace } from "../lib/bindings";
  import { t } from "../lib/words";
  import Confetti from "./Confetti.svelte";
  import { useSceneContext } from "./context";
  import Fit from "./Fit.svelte";
  import Logo from "./Logo.svelte";
  import Medal from "./Medal.svelte";
  import Name from "./Name.svelte";
  import Pages from "./Pages.svelte";
  import { chunks } from "./paging";

  const { revealed }: { revealed: PrizePlace[] } = $props();
  const context = useSceneContext();
  const MOST_ON_A_PAGE = 8;
  const MOST_IN_ONE_COLUMN = 3;
  /** This many earlier prizes of the same list stay along the bottom, unless more teams share one. */
  const EARLIER = 2;

  const prize = $derived(revealed.at(-1));
  const earlier = $derived(
    revealed
      .filter(
        (other) => other !== prize && other.list === prize?.list && other.place && prize?.place,
      )
      .slice(-EARLIER)
      .filter(({ teams }) => teams.length <= EARLIER)
      .reverse(),
  );
</script>

<div class={["stage stack gap-0", { grand: !prize || prize.winner, waiting: !prize }]}>
  <div class="event">
    <Logo />
    <p><Fit size="3.6em">{context().event}</Fit></p>
  </div>
  {#key prize?.title}
    {#if prize}
      {#if prize.winner}<Confetti />{/if}
      <div class="medal"><Medal place={prize.winner ? null : prize.place} /></div>
      <h2><Fit size="6.5em">{prize.title}</Fit></h2>
      <Pages pages={chunks(prize.teams, MOST_ON_A_PAGE)}>
        {#snippet show(teams)}
          {const columns = $derived(teams.length > MOST_IN_ONE_COLUMN ? 2 : 1)}
          {const rows = $derived(Math.ceil(teams.length / columns))}
          <ul class="teams plain-list" style:--rows={rows} style:--columns={columns}>
            {#each teams as team, index (index)}
              <li><Name {team} roomy={false} note={rows < 3 ? team.players : null} /></li>
            {/each}
          </ul>
        {/snippet}
      </Pages>
      <ul class="earlier plain-list">
        {#each earlier as { place, teams } (place)}
          <li>
            <Medal {place} />
            <Fit size="4.2em">{teams.map(({ name }) => name).join(" · ")}</Fit>
          </li>
        {/each}
      </ul>
    {:else}
      <div class="curtain">
        <Medal />
        <h2><Fit size="16em">{t("prize-giving")}</Fit></h2>
      </div>
    {/if}
  {/key}
</div>

<style>
  .stage {
    --across: center;
    --medal: 25em;
    --rays: 24em;
    --glow: var(--accent-soft);
    --tone: var(--accent);
    position: relative;
    flex: 1;
    padding: 2.5em 10em 3em;
    background:
      radial-gradient(ellipse at 50% 28%, transparent, var(--surface) 78%),
      repeating-conic-gradient(
        at 50% var(--rays),
        var(--glow) 0 7.5deg,
        var(--surface) 7.5deg 15deg
      );
    isolation: isolate;
  }

  .grand {
    --glow: var(--gold-glow);
    --tone: var(--gold-text);
  }

  .waiting {
    --rays: calc(50% - 14.7em);
  }

  .event {
    --logo: 9em;
    height: 7em;
    color: var(--text-muted);
    font-weight: 600;
  }

  .event :global(.logo) {
    position: absolute;
    top: 2.5em;
    left: 3em;
  }

  p {
    height: 100%;
    margin-inline: 22%;
  }

  .medal {
    align-self: center;
    margin: 2em 0 1.5em;
  }

  h2 {
    height: 9em;
    color: var(--tone);
    font-weight: 750;
  }

  .teams {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    align-content: center;
    column-gap: 4em;
    container-type: size;
  }

  .teams li {
    --row: min(100cqh / var(--rows), 34em);
    --largest: calc(25em - var(--columns) * 8em);
    --smaller: calc(7em - var(--columns) * 1.5em);
    --weight: 800;
  }

  .earlier {
    --across: start;
    --medal: 7em;
    display: flex;
    justify-content: center;
    gap: 3em;
    height: 11em;
  }

  .earlier li {
    display: flex;
    flex: 0 1 50%;
    align-items: center;
    gap: 2em;
    padding: 0.5em 2em;
    border-radius: 5.5em;
    background: var(--stripe);
    font-weight: 600;
  }

  .curtain {
    --medal: 34em;
    display: grid;
    flex: 1;
    grid-template-columns: 100%;
    place-content: center;
    justify-items: center;
    gap: 4em;
    padding-bottom: 10em;
  }

  .curtain h2 {
    width: 100%;
    height: 22em;
    color: var(--text);
    font-weight: 800;
  }

  @media (prefers-reduced-motion: no-preference) {
    .medal {
      animation: grow 0.5s cubic-bezier(0.3, 1.6, 0.6, 1);
    }

    .teams {
      animation: appear 0.7s ease-out;
    }
  }

  @keyframes grow {
    from {
      transform: scale(0.3);
    }
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
