<!-- @component A team's name, as large as its cell and `--row` allow. A long one takes more lines. -->
<script lang="ts">
  import type { TeamLabel } from "../lib/bindings";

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
  <div class={["name", { "one-line": under }]} style:--letters={team.name.length}>{team.name}</div>
  {#if under}<div class="under truncate" style:--letters={under.length}>{under}</div>{/if}
</div>

<style>
  .cell {
    flex: 1;
    container-type: inline-size;
  }

  .cell > * {
    /* The size at which the text fills one line, by the width of an average letter. */
    --filling: calc(100cqw / (var(--letters) * 0.56));
    line-height: 1.12;
  }

  .name {
    overflow: hidden;
    max-height: var(--row);
    padding-bottom: 0.06em;
    /* The largest of what fits on one, two and three lines, which words never fill to the end. */
    font-size: max(
      min(var(--filling), var(--row) * 0.58),
      min(var(--filling) * 1.7, var(--row) * 0.41),
      min(var(--filling) * 2.2, var(--row) * 0.28)
    );
    font-weight: var(--weight, 650);
    letter-spacing: -0.015em;
    overflow-wrap: anywhere;
  }

  .one-line {
    font-size: min(var(--filling), var(--row) * 0.48);
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .under {
    color: var(--text-muted);
    font-size: min(max(var(--filling), 2em), var(--row) * 0.26);
    line-height: 1.2;
  }
</style>
