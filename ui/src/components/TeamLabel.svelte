<!-- @component A team's name, with its players in smaller type. Long names are cut short. -->
<script lang="ts">
  import type { TeamLabel } from "../lib/bindings";

  interface Props {
    team: Pick<TeamLabel, "name"> & Partial<TeamLabel>;
    align?: "start" | "end";
    /** Puts the players after the name, not under it. */
    inline?: boolean;
  }

  const { team, align = "start", inline = false }: Props = $props();
</script>

<span class={["team", align, { inline }]} title={[team.name, team.players].join("\n").trim()}>
  <span class="name truncate bold">{team.name}</span>
  {#if team.players}<span class="players truncate muted small">{team.players}</span>{/if}
</span>

<style>
  .team {
    display: flex;
    flex-direction: column;
    min-width: 0;
    line-height: 1.3;
    font-variant-numeric: normal;
  }
  .end {
    text-align: right;
  }
  .players {
    font-weight: 400;
  }
  .inline {
    flex-direction: row;
    align-items: baseline;
    gap: var(--space-2);
  }
  .inline.end {
    flex-direction: row-reverse;
  }
  .inline .players {
    flex: 1;
  }
</style>
