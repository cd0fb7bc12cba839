<!-- @component A team's name in a table, which opens its card. -->
<script lang="ts">
  import TeamLabel from "../components/TeamLabel.svelte";
  import type { TeamLabel as Team } from "../lib/bindings";
  import { useSelection } from "./selection";

  interface Props {
    team: Team;
    /** Tab stops once in a table; the arrow keys go on from there. */
    tabStop: boolean;
    withPlayers?: boolean;
  }

  const { team, tabStop, withPlayers = false }: Props = $props();
  const { select } = useSelection()();
</script>

<button
  type="button"
  class="name-button grow"
  data-team={team.id}
  tabindex={tabStop ? 0 : -1}
  onclick={() => select(team.id)}
>
  <TeamLabel team={withPlayers ? team : { name: team.name }} inline />
</button>
