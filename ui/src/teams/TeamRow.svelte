<!-- @component The cells of one team in the list. -->
<script lang="ts">
  import Pencil from "@lucide/svelte/icons/pencil";
  import Button from "../components/Button.svelte";
  import Checkbox from "../components/Checkbox.svelte";
  import Menu from "../components/Menu.svelte";
  import type { Roster, TeamView } from "../lib/bindings";
  import { run } from "../lib/commands";
  import { t } from "../lib/words";
  import { teamActions } from "./actions";
  import { details } from "./forms";

  interface Props {
    team: TeamView;
    roster: Roster;
    checkingIn: boolean;
    edit: () => void;
  }

  const { team, roster, checkingIn, edit }: Props = $props();
  const { id, name, number, withdrawn } = $derived(team.label);
  let here = $derived(team.checked_in);
  const absent = $derived(
    team.absences.map(([round]) => round).filter((round) => round >= roster.paired_rounds),
  );
  const warning = $derived(
    withdrawn
      ? t(team.awaited ? "teams-awaited" : "teams-left")
      : absent.length > 0 && t("teams-absent-in", { rounds: absent.join(", ") }),
  );
  const notes = $derived(
    [
      team.form.tag,
      team.group !== null && t("group-n", { group: team.group }),
      team.first_round > 1 && t("teams-from-round", { round: team.first_round }),
    ]
      .filter(Boolean)
      .join(" · "),
  );

  async function checkIn(): Promise<void> {
    await run({ command: "check-in", teams: [id], here });
    here = team.checked_in;
  }
</script>

{#if checkingIn}
  <td>
    <Checkbox
      label={t("teams-is-here", { name })}
      hideLabel
      bind:checked={here}
      onchange={checkIn}
    />
  </td>
{/if}
<td class="number muted">{number ?? "–"}</td>
<th scope="row" class={{ muted: withdrawn }} ondblclick={edit}>
  <div class="name truncate" title={name}>{name}</div>
  {#if warning || notes}
    <div class="truncate muted small">
      {#if warning}<span class="badge warning">{warning}</span>{/if}
      {notes}
    </div>
  {/if}
</th>
{#each team.form.players as player, seat (seat)}
  <td class={{ muted: withdrawn }} ondblclick={edit}>
    <div class="player truncate" title={player.name}>{player.name}</div>
    <div class="truncate muted small">{details(player)}</div>
  </td>
{/each}
<td class="tools">
  <Button
    variant="ghost"
    size="small"
    icon={Pencil}
    label={t("teams-edit", { name })}
    data-edit
    onclick={edit}
  />
  <Menu
    size="small"
    label={t("teams-actions-for", { name })}
    items={teamActions(team, roster, edit)}
  />
</td>

<style>
  th,
  td {
    padding-block: 0;
  }
  th,
  td:not(.number) div {
    font-variant-numeric: normal;
  }
  .name {
    font-weight: 600;
  }
  .player {
    font-size: var(--text-sm);
  }
  .badge {
    padding-block: 0;
  }
  .tools {
    padding-inline: 0 var(--space-2);
    text-align: right;
    white-space: nowrap;
  }
</style>
