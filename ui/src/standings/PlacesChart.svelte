<!-- @component Each team's place after every round, as a line that ends at its name. -->
<script lang="ts">
  import ScrollArea from "../components/ScrollArea.svelte";
  import Segmented from "../components/Segmented.svelte";
  import type { PlacesLine, PlacesView, EntrantId } from "../lib/bindings";
  import { t, teamMatches } from "../lib/words";
  import { useEntrants } from "./entrants";
  import { stepThroughTeams, useSelection } from "./selection";

  const { view }: { view: PlacesView } = $props();
  const [entrants, selection] = [useEntrants(), useSelection()];
  const { team: selected, search, select } = $derived(selection());
  /** More lines than this cannot be told apart. */
  const MOST = 32;
  /** A larger field shows only this many leaders, which fit the smallest window. */
  const LEADERS = 16;
  const [ROW, TOP, LEFT, LEAD, LEAST_HEIGHT, COLUMN] = [26, 44, 52, 40, 260, 34];
  let width = $state(0);
  let pointed = $state<EntrantId>();
  let wantedClass = $state<string>();

  /** Each class has places of its own, so one is shown at a time. */
  const classes = $derived([...new Set(view.lines.flatMap((line) => line.class ?? []))]);
  const shownClass = $derived(classes.find((name) => name === wantedClass) ?? classes[0] ?? null);
  const found = $derived(
    view.lines.filter((line) => line.class === shownClass && teamMatches(line.team, search)),
  );
  const lines = $derived(found.length > MOST ? found.slice(0, LEADERS) : found);
  const lowest = $derived(
    Math.max(2, lines.length, ...lines.flatMap(({ places }) => places.map((place) => place ?? 1))),
  );
  const span = $derived(Math.max(LEAST_HEIGHT, (lines.length - 1) * ROW));
  const pitch = $derived(span / Math.max(1, lines.length - 1));
  // In a large field the top places would otherwise lie on top of each other.
  const scale = $derived(lowest > 2 * MOST ? Math.log : (place: number) => place - 1);
  const ticks = $derived.by(() => {
    if (lowest <= MOST / 2) return Array.from({ length: lowest }, (_, index) => index + 1);
    if (lowest > 2 * MOST) return [1, 2, 5, 10, 20, 50, 100, 200, 500].filter((n) => n <= lowest);
    return Array.from({ length: Math.floor(lowest / 5) + 1 }, (_, index) => 5 * index || 1);
  });
  const every = $derived(Math.ceil((view.rounds * COLUMN) / Math.max(COLUMN, width - LEFT - LEAD)));
  const focus = $derived(pointed ?? selected ?? lines[0]?.team.id);
  const marked = $derived(lines.find(({ team }) => team.id === focus));

  const y = (place: number): number => TOP + (span * scale(place)) / scale(lowest);
  const x = (round: number): number =>
    LEFT + (width - LEFT - LEAD) * (view.rounds > 1 ? round / (view.rounds - 1) : 1);

  function path(line: PlacesLine): string {
    const points = line.places.flatMap((place, round) =>
      place ? [`${x(round)},${y(place)}`] : [],
    );
    return [...points, `${width},${TOP + lines.indexOf(line) * pitch}`].join(" ");
  }
</script>

{#if shownClass}
  <div>
    <Segmented
      label={t("standings-places-class")}
      value={shownClass}
      options={classes.map((value) => ({ value, label: value }))}
      onchange={(value) => (wantedClass = value)}
    />
  </div>
{/if}
<ScrollArea label={t("standings-view-places")}>
  {#if lines.length > 0}
    <div class="chart" style:height="{span + TOP + ROW}px">
      <div class="grow" bind:clientWidth={width}>
        <svg width="100%" height="100%" aria-hidden="true">
          {#each ticks as place (place)}
            <line x1={LEFT} x2={width - LEAD} y1={y(place)} y2={y(place)} />
            <text x={LEFT - 20} y={y(place)} text-anchor="end">{place}</text>
          {/each}
          {#each { length: view.rounds }, round (round)}
            {#if (view.rounds - 1 - round) % every === 0}
              <line x1={x(round)} x2={x(round)} y1={TOP} y2={TOP + span} />
              <text x={x(round)} y={TOP - 24}>{t("crosstable-round", { round: round + 1 })}</text>
            {/if}
          {/each}
          {#each lines as line (line.team.id)}<polyline points={path(line)} />{/each}
          {#if marked}
            <g class="marked">
              <polyline points={path(marked)} />
              {#each marked.places as place, round (round)}
                {#if place && (view.rounds - 1 - round) % every === 0}
                  <circle cx={x(round)} cy={y(place)} r={place > 99 ? 14 : 11} />
                  <text x={x(round)} y={y(place)}>{place}</text>
                {/if}
              {/each}
            </g>
          {/if}
        </svg>
      </div>
      <ol class="plain-list" {@attach stepThroughTeams}>
        {#each lines as { team, places }, index (team.id)}
          <li style:top="{TOP + index * pitch - ROW / 2}px">
            <button
              type="button"
              class={["row", { current: team.id === focus }]}
              title={team.name}
              data-team={team.id}
              tabindex={index === 0 ? 0 : -1}
              onclick={() => select(team.id)}
              onpointerenter={() => (pointed = team.id)}
              onpointerleave={() => (pointed = undefined)}
              onfocus={() => (pointed = team.id)}
              onblur={() => (pointed = undefined)}
            >
              <span class="place muted small figures">{places.at(-1)}</span>
              <span class="truncate">{team.name}</span>
              <span class="visually-hidden">
                {t("standings-places-read", { places: places.map((n) => n ?? "–").join(", ") })}
              </span>
            </button>
          </li>
        {/each}
      </ol>
    </div>
  {/if}
  <p class="muted small padded">
    {#if lines.length === 0}
      {t("standings-nobody", entrants())}
    {:else if found.length > MOST}
      {t("standings-places-top", { ...entrants(), teams: LEADERS })}
    {:else if shownClass}
      {t("standings-places-in-class")}
    {:else}
      {t("standings-places-hint", entrants())}
    {/if}
  </p>
</ScrollArea>

<style>
  .chart {
    display: flex;
  }
  line {
    stroke: var(--line);
  }
  text {
    fill: var(--text-muted);
    font-size: var(--text-xs);
    dominant-baseline: central;
  }
  text:not([text-anchor]) {
    text-anchor: middle;
  }
  polyline {
    fill: none;
    stroke: var(--line-strong);
    stroke-linejoin: round;
    stroke-opacity: 0.7;
  }
  .marked polyline {
    stroke: var(--accent);
    stroke-opacity: 1;
    stroke-width: 3;
  }
  .marked circle {
    fill: var(--accent);
  }
  .marked text {
    fill: var(--on-accent);
    font-weight: 600;
  }
  ol {
    position: relative;
    width: min(240px, 32%);
  }
  li {
    position: absolute;
    inset-inline: var(--space-1) var(--space-3);
  }
  button {
    width: 100%;
    height: 26px;
    padding: 0 var(--space-2);
    border-radius: var(--radius);
    outline-offset: -2px;
    font-weight: 500;
  }
  .place {
    flex: none;
    min-width: 16px;
    text-align: right;
  }
  .current {
    background: var(--accent-soft);
    color: var(--accent);
  }
</style>
