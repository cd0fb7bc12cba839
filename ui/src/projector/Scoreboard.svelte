<!-- @component A match on the scoreboard. Alone, it has each team's name under its points. -->
<script lang="ts">
  import Trophy from "@lucide/svelte/icons/trophy";
  import ColourMark from "../components/ColourMark.svelte";
  import type { ScoreboardMatch } from "../lib/bindings";
  import { t } from "../lib/words";
  import Fit from "./Fit.svelte";
  import Scores from "./Scores.svelte";

  interface Props {
    match: ScoreboardMatch;
    alone: boolean;
    /** The match's title, or `null` if the slide's heading already gives it. */
    title: string | null;
  }

  const { match, alone, title }: Props = $props();
  const { meeting, points, note, is_final } = $derived(match);
  const { winner } = $derived(meeting.verdict);
  /** Both sides' figures have one size, which has room for "1½". */
  const scale = $derived(points.some(({ length }) => length > 1) ? 0.62 : 1);
  const table = $derived(meeting.seat?.text ?? t("table-n", { table: meeting.table }));
</script>

<section class={{ alone, final: is_final }} data-table={meeting.table}>
  <div class="grid">
    <h3>
      <Fit size={title ? "var(--title)" : "min(13cqh, 5em)"}>
        <span class="heading row">
          {#if is_final}<Trophy size="1em" />{/if}
          {#if title}{title} <small>{table}</small>{:else}{table}{/if}
        </span>
      </Fit>
    </h3>
    {#each ["white", "black"] as const as colour, nth (colour)}
      {const side = $derived(meeting[colour])}
      {const players = $derived(side.playing ?? side.team.players)}
      {const lost = $derived(winner !== null && winner !== colour && winner !== "draw")}
      <div class="colour {colour}">
        <ColourMark
          {colour}
          text={t(colour === "white" ? "phone-white-sits-first" : "colour-black")}
        />
      </div>
      <div class={["team", colour, { lost, "with-players": players }]}>
        <div class="name">
          <Fit size="var(--name)">
            {#each side.individuals as { id, name } (id)}<p>{name}</p>{:else}{side.team.name}{/each}
          </Fit>
        </div>
        {#if players}<div class="players">
            <Fit size="min(var(--name) * 0.42, var(--players, 3.6em))">{players}</Fit>
          </div>{/if}
      </div>
      <div class={["points figures", colour, { lost, over: winner === colour }]}>
        {#key points[nth]}<div class="figure">
            <Fit size="var(--figure) * {scale}">{points[nth]}</Fit>
          </div>{/key}
      </div>
    {/each}
    <div class="note"><Fit size="min(10cqh, 4.6em)"><Scores text={note} /></Fit></div>
  </div>
</section>

<style>
  section {
    --tone: var(--accent);
    --won: var(--accent);
    --on-won: var(--on-accent);
    flex: 4;
    border-radius: 2.5em;
    background: var(--stripe);
    container-type: size;
  }

  .final {
    --tone: var(--gold-text);
    --won: var(--gold);
    --on-won: var(--on-medal);
    flex: 5;
    background: radial-gradient(ellipse at 50% 45%, var(--gold-glow), var(--gold-soft) 75%);
    box-shadow: inset 0 0 0 0.5em var(--gold);
  }

  .grid {
    --tile: min(44cqh, 14cqw);
    --figure: calc(var(--tile) * 0.95);
    --title: min(17cqh, 7.5em);
    --name: min(24cqh, 10em);
    grid-template:
      "white-colour heading heading black-colour" 24cqh
      "white white-points black-points black" minmax(0, 1fr)
      "note note note note" 14cqh
      / minmax(0, 1fr) var(--tile) var(--tile) minmax(0, 1fr);
    gap: 0 1.5em;
    height: 100%;
    padding: 2cqh 3em;
  }

  .alone .grid {
    --tile: min(33cqh, 30cqw);
    --figure: calc(var(--tile) * 1.05);
    --title: 11cqh;
    --name: 12em;
    --players: 4.6em;
    grid-template:
      "heading heading" 14cqh
      "white-colour black-colour" 6cqh
      "white-points black-points" 41cqh
      "white black" minmax(0, 1fr)
      "note note" 7cqh
      / minmax(0, 1fr) minmax(0, 1fr);
    column-gap: 6em;
  }

  h3 {
    --across: center;
    grid-area: heading;
    margin-inline: -14cqw;
    color: var(--tone);
    font-weight: 800;
  }

  .heading {
    gap: 0.3em;
  }

  small {
    margin-left: 0.4em;
    color: var(--text-muted);
    font-size: 0.5em;
    font-weight: 600;
    white-space: nowrap;
  }

  .colour {
    grid-area: white-colour;
    justify-self: start;
    color: var(--text-muted);
    font-size: 2.8em;
    font-weight: 600;
  }

  .colour.black {
    grid-area: black-colour;
    justify-self: end;
  }

  .team {
    --across: end;
    display: grid;
    grid-area: white;
    grid-template: 100% / 100%;
    margin-inline: 1.5em;
  }

  .team.black {
    --across: start;
    grid-area: black;
  }

  .with-players {
    grid-template-rows: minmax(0, 2fr) minmax(0, 1fr);
    row-gap: 0.6em;
  }

  .name {
    font-weight: 750;
  }

  .with-players .name {
    --down: end;
  }

  .players {
    --down: start;
    color: var(--text-muted);
    font-weight: 500;
  }

  .team.lost {
    color: var(--text-muted);
  }

  .points {
    --across: center;
    grid-area: white-points;
    place-self: center;
    width: var(--tile);
    height: calc(var(--tile) * 1.2);
    padding-inline: calc(var(--tile) * 0.06);
    border-radius: calc(var(--tile) * 0.12);
    background: var(--team-black);
    color: var(--team-white);
    font-weight: 800;
  }

  .points.black {
    grid-area: black-points;
  }

  .points.lost {
    color: var(--rail-text);
  }

  .points.over {
    background: var(--won);
    color: var(--on-won);
  }

  .figure {
    height: 100%;
  }

  .note {
    --across: center;
    grid-area: note;
    font-weight: 600;
  }

  .alone .colour {
    justify-self: center;
    font-size: 3.2em;
  }

  .alone h3 {
    margin: 0;
  }

  .alone .team {
    --across: center;
  }

  .alone .points {
    width: calc(var(--tile) * 1.2);
    height: calc(var(--tile) * 1.15);
  }

  @media (prefers-reduced-motion: no-preference) {
    .figure {
      animation: land 0.35s ease-out;
    }
  }

  @keyframes land {
    from {
      transform: scale(0.6);
    }
  }
</style>
