<!-- @component A team's name, as large as its cell and `--row` allow. A long one takes more lines. -->
<script lang="ts">
  import type { TeamLabel } from "../lib/bindings";
  import { widestWord, widthOf } from "./width";

  interface Props {
    team: TeamLabel;
    /** There is room for the players under a short name. */
    roomy: boolean;
    /** Stands under the name instead of the players, room or not. */
    note?: string | null;
  }

  const { team, roomy, note }: Props = $props();
  const SHORT_NAME = 24;
  const under = $derived(note ?? (roomy && team.name.length <= SHORT_NAME ? team.players : ""));
</script>

<div class="cell">
  <div
    class={["name", { "one-line": under }]}
    style:--width={widthOf(team.name)}
    style:--word={widestWord(team.name)}
  >
    {team.name}
  </div>
  {#if under}<div class="under truncate" style:--width={widthOf(under)}>{under}</div>{/if}
</div>

<style>
  .cell {
    overflow: hidden;
    flex: 1;
    max-height: var(--row);
    container-type: inline-size;
  }

  .cell > * {
    /* The size at which the text fills one line. */
    --filling: calc(100cqw / var(--width));
    line-height: 1.12;
  }

  .name {
    padding-bottom: 0.06em;
    /* The largest of what fits on one to four lines, which words never fill to the end. */
    --fitting: max(
      min(var(--filling), var(--row) * 0.58, 11em),
      min(var(--filling) * 1.7, var(--row) * 0.41),
      min(var(--filling) * 2.2, var(--row) * 0.28),
      min(var(--filling) * 2.8, var(--row) * 0.21)
    );
    font-size: min(var(--fitting), 100cqw / var(--word));
    font-weight: var(--weight, 650);
    letter-spacing: -0.015em;
    overflow-wrap: anywhere;
  }

  .one-line {
    font-size: min(var(--filling), var(--row) * 0.48, 11em);
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .under {
    color: var(--text-muted);
    font-size: min(max(var(--filling), 2em), var(--row) * 0.26);
    line-height: 1.2;
  }
</style>
