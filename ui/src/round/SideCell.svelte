<!-- @component A team in its row, with its points before the round on the side of the score. -->
<script lang="ts">
  import TeamLabel from "../components/TeamLabel.svelte";
  import type { Colour, SideView } from "../lib/bindings";
  import { number, t } from "../lib/words";

  interface Props {
    side: SideView;
    colour: Colour;
    lost?: boolean;
    /** The team has no match, and its row says why. */
    idle?: boolean;
  }

  const { side, colour, lost = false, idle = false }: Props = $props();
</script>

<td>
  <div class={["row", colour, { lost }]}>
    <span class="points muted small" title={t("round-points-before")}>
      {t("round-points", { points: number(side.points) })}
    </span>
    <TeamLabel team={side.team} align={colour === "white" ? "end" : "start"} />
    {#if side.team.left && !idle}<span class="badge">{t(`word-${side.team.left}`)}</span>{/if}
  </div>
</td>

<style>
  td {
    padding-inline: var(--space-1);
  }
  .white {
    flex-direction: row-reverse;
  }
  .points {
    flex: none;
    min-width: 30px;
    text-align: center;
  }
  div :global(.team .name) {
    overflow-wrap: anywhere;
    white-space: normal;
  }
  .lost :global(.team .name) {
    font-weight: 400;
  }
</style>
