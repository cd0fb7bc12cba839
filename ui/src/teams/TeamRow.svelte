<!-- @component The cells of one team in the list. -->
<script lang="ts">
  import Pencil from "@lucide/svelte/icons/pencil";
  import Button from "../components/Button.svelte";
  import Checkbox from "../components/Checkbox.svelte";
  import Menu from "../components/Menu.svelte";
  import FeeControl from "../fees/FeeControl.svelte";
  import type { FeeLine, PlayerForm, Roster, EntrantId, TeamView } from "../lib/bindings";
  import { run, runAndTell } from "../lib/commands";
  import { joinFacts, t } from "../lib/words";
  import { teamActions } from "./actions";
  import { details } from "./forms";

  interface Props {
    team: TeamView;
    roster: Roster;
    /** The entry is one player, since partners rotate. */
    alone: boolean;
    checkingIn: boolean;
    /** The players' fees by seat, while fees are being taken. */
    fees?: FeeLine[];
    onticked: (team?: EntrantId) => void;
    edit: () => void;
  }

  const { team, roster, alone, checkingIn, fees, onticked, edit }: Props = $props();
  const { id, name, number, left } = $derived(team.label);
  let here = $derived(team.checked_in);
  const absent = $derived(
    team.absences
      .filter(([round]) => round >= roster.paired_rounds)
      .map(([round, award]) => (award === "draw" ? t("teams-round-as-draw", { round }) : round)),
  );
  const warning = $derived(
    left
      ? t(alone && left === "withdrawn" ? "players-gone" : `teams-${left}`)
      : absent.length > 0 && t("teams-absent-in", { rounds: absent.join(", ") }),
  );
  const notes = $derived(
    joinFacts(
      team.form.tag,
      team.class !== team.form.tag && team.class,
      team.class === null && team.group !== null && t("group-n", { group: team.group }),
      team.first_round > 1 && !left && t("teams-from-round", { round: team.first_round }),
    ),
  );

  function comeOrGo(): Promise<void> {
    return runAndTell(
      left
        ? { command: "bring-back", team: id }
        : { command: "withdraw", team: id, at_once: false },
    );
  }

  async function checkIn(): Promise<void> {
    onticked(here ? id : undefined);
    await run({ command: "check-in", teams: [id], here });
    here = team.checked_in;
  }
</script>

{#snippet about(player: PlayerForm, seat: number)}
  {#if fees?.[seat]}
    <FeeControl line={fees[seat]} />
  {:else}
    <div class="truncate muted small">{details(player)}</div>
  {/if}
{/snippet}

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
<th scope="row" class={{ muted: left }} ondblclick={edit}>
  <div class="name bold">{name}</div>
  {#if warning || notes}
    <div class="truncate muted small">
      {#if warning}<span class="badge warning">{warning}</span>{/if}
      {notes}
    </div>
  {/if}
</th>
{#if alone}
  {const action = $derived(t(left ? "players-back" : "players-leaves"))}
  <td>{@render about(team.form.players[0], 0)}</td>
  <td class="tools">
    <Button size="small" aria-label={t("players-button-for", { action, name })} onclick={comeOrGo}>
      {action}
    </Button>
  </td>
{:else}
  {#each team.form.players as player, seat (seat)}
    <td class={{ muted: left }} ondblclick={edit}>
      <div class="player">{player.name}</div>
      {@render about(player, seat)}
      {#if seat === 1 && team.form.third}
        <div class="player">{team.form.third.name}</div>
        {@render about(team.form.third, 2)}
      {/if}
    </td>
  {/each}
{/if}
<td class="tools">
  <Button size="small" icon={Pencil} label={t("teams-edit", { name })} data-edit onclick={edit} />
  <Menu
    size="small"
    label={t("teams-actions-for", { name })}
    items={() => teamActions(team, roster, alone, edit)}
  />
</td>

<style>
  th,
  td {
    padding-block: 2px;
    overflow-wrap: anywhere;
  }
  th,
  td:not(.number) div {
    font-variant-numeric: normal;
  }
  .name,
  .player {
    line-height: 1.3;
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
