<!-- @component The table from above: two boards, a team on each side, the clocks on the outer edges. -->
<script lang="ts">
  import AlarmClock from "@lucide/svelte/icons/alarm-clock";
  import FlagIcon from "@lucide/svelte/icons/flag";
  import ColourMark from "../../components/ColourMark.svelte";
  import TeamLabel from "../../components/TeamLabel.svelte";
  import type { Board, Colour, Ending, Game, MatchView } from "../../lib/bindings";
  import { t } from "../../lib/words";
  import BoardPicture from "./BoardPicture.svelte";

  interface Props {
    row: MatchView;
    /** White's and Black's points so far. */
    tally: [string, string];
    game: Game;
    disabled: boolean;
  }

  let { row, tally, game = $bindable(), disabled }: Props = $props();
  const BOARDS: Board[] = ["1", "2"];
  const ENDINGS = ["mate", "resignation"] as const;

  const won = (winner: Colour, board: Board, ending: Ending): boolean =>
    game.points.some(
      (point) => point.winner === winner && point.board === board && point.ending === ending,
    );
  const fell = (team: Colour, board: Board): boolean =>
    game.flags.some((flag) => flag.team === team && flag.board === board);

  /** A click replaces what the board had, or takes it away if it was the same. */
  function win(winner: Colour, board: Board, ending: Ending): void {
    const others = game.points.filter((point) => point.board !== board);
    game = {
      ...game,
      points: won(winner, board, ending) ? others : [...others, { winner, board, ending }],
    };
  }

  function fall(team: Colour, board: Board): void {
    const others = game.flags.filter((flag) => flag.team !== team || flag.board !== board);
    game = { ...game, flags: fell(team, board) ? others : [...others, { team, board }] };
  }
</script>

{#snippet side(colour: Colour)}
  {const team = $derived(row[colour].team)}
  <div class="team row" style:grid-area={colour}>
    <span class="muted small"><ColourMark {colour} /></span>
    <div class="grow"><TeamLabel {team} /></div>
    <strong class="figures">
      {tally[colour === "white" ? 0 : 1]}
    </strong>
  </div>
  <span class="won-by small" style:grid-area="{colour}-won" aria-hidden="true">
    {t("match-won-by")}
  </span>
  {#each BOARDS as board (board)}
    {const flag = $derived(t("match-flag", { team: team.name, board }))}
    <button
      type="button"
      class="clock stack"
      style:grid-area="{colour}-clock{board}"
      aria-label={flag}
      title={flag}
      aria-pressed={fell(colour, board)}
      onclick={() => fall(colour, board)}
    >
      {#if fell(colour, board)}<FlagIcon size={16} />{:else}<AlarmClock size={16} />{/if}
      {t("match-time")}
    </button>
    <div class="endings" style:grid-area="{colour}{board}">
      {#each ENDINGS as ending (ending)}
        {const label = $derived(t(`match-won-by-${ending}`, { team: team.name, board }))}
        <button
          type="button"
          aria-label={label}
          title={label}
          aria-pressed={won(colour, board, ending)}
          onclick={() => win(colour, board, ending)}
        >
          {t(`match-${ending}`)}
        </button>
      {/each}
    </div>
  {/each}
{/snippet}

<fieldset {disabled} aria-label={t("match-table")}>
  <div class="drawing">
    <div class="top"></div>
    {@render side("black")}
    {#each BOARDS as board (board)}
      <div style:grid-area="board{board}"><BoardPicture {board} /></div>
    {/each}
    {@render side("white")}
  </div>
</fieldset>

<style>
  .drawing {
    display: grid;
    grid-template:
      "black black black black black black" auto
      ". . . . . ." 2px
      ". black-won black1 black2 . ." auto
      ". black-clock1 board1 board2 black-clock2 ." 1fr
      ". white-clock1 board1 board2 white-clock2 ." 1fr
      ". white-won white1 white2 . ." auto
      ". . . . . ." 2px
      "white white white white white white" auto
      / 2px 1fr 144px 144px 1fr 2px;
    gap: 6px;
  }
  .top {
    grid-area: 2 / 1 / 8 / 7;
    border-radius: var(--radius-lg);
    background: var(--surface-sunken);
  }
  .team > span {
    width: 50px;
  }
  .team strong {
    padding-right: var(--space-1);
    font-size: var(--text-2xl);
    line-height: 1;
  }
  .won-by {
    place-self: center end;
    font-weight: 600;
    white-space: nowrap;
  }
  .endings {
    display: flex;
    gap: var(--space-1);
  }
  button {
    flex: auto;
    min-height: 30px;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--surface);
    font-size: var(--text-xs);
    font-weight: 500;
    text-align: center;
  }
  .endings button {
    min-width: 50px;
    padding: 2px;
    overflow-wrap: normal;
    line-height: 1.15;
  }
  button:hover:enabled {
    border-color: var(--accent);
  }
  button:disabled {
    border-color: var(--line);
    color: var(--text-muted);
    cursor: default;
  }
  button[aria-pressed="true"] {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
  }
  .clock {
    align-items: center;
    justify-content: center;
    gap: 2px;
  }
  .clock[aria-pressed="true"] {
    border-color: var(--danger);
    background: var(--danger-soft);
    color: var(--danger);
  }
</style>
