<!-- @component The players without a partner, and the three ways to team them. -->
<script lang="ts">
  import Dices from "@lucide/svelte/icons/dices";
  import Link from "@lucide/svelte/icons/link";
  import Pencil from "@lucide/svelte/icons/pencil";
  import Scale from "@lucide/svelte/icons/scale";
  import Trash from "@lucide/svelte/icons/trash-2";
  import UserPlus from "@lucide/svelte/icons/user-plus";
  import { tick } from "svelte";
  import Button from "../components/Button.svelte";
  import Checkbox from "../components/Checkbox.svelte";
  import InlineError from "../components/InlineError.svelte";
  import Menu, { type MenuItem } from "../components/Menu.svelte";
  import Notice from "../components/Notice.svelte";
  import TextField from "../components/TextField.svelte";
  import FeeControl from "../fees/FeeControl.svelte";
  import type {
    Command,
    FeesView,
    Person,
    PlayerForm,
    PersonId,
    Roster,
    EntrantId,
  } from "../lib/bindings";
  import { execute, runAndTell } from "../lib/commands";
  import { openDialog } from "../lib/dialogs";
  import { draft } from "../lib/drafts.svelte";
  import { joinFacts, t } from "../lib/words";
  import { Edits, type Edit } from "./edits.svelte";
  import { details } from "./forms";
  import InlineEditor from "./InlineEditor.svelte";
  import NewPlayer from "./NewPlayer.svelte";
  import PlayerDetails from "./PlayerDetails.svelte";
  import ThirdDialog from "./ThirdDialog.svelte";

  interface Props {
    roster: Roster;
    /** The fees, which are given only while they are being taken. */
    fees?: FeesView;
    onteamed: (team: EntrantId) => void;
  }

  const { roster, fees, onteamed }: Props = $props();
  const players = $derived(roster.unteamed);
  const withRoom = $derived(roster.teams.filter(({ form, label }) => !form.third && !label.left));
  const id = $props.id();
  const chosen = draft(
    "teaming",
    { ticked: [] as PersonId[], name: "" },
    ({ name }) => name !== "",
  );
  const edits = new Edits<Required<PlayerForm>>("player-edits", () =>
    players.map((player) => player.id),
  );
  let error = $state<string>();
  let list = $state<HTMLElement>();
  const [first, second] = $derived(
    chosen.ticked.filter((id) => players.some((player) => player.id === id)),
  );

  /** A third tick takes the place of the oldest. */
  function choose(player: PersonId, on: boolean): void {
    const others = [first, second].filter((id) => id !== undefined && id !== player) as PersonId[];
    chosen.ticked = on ? [...others.slice(-1), player] : others;
  }

  async function team(command: Command): Promise<void> {
    const result = await execute(command);
    error = result.failure?.message;
    if (!result.ok) return;
    chosen.ticked = [];
    if (command.command === "team-up") chosen.name = "";
    if (result.value.team !== null) onteamed(result.value.team);
  }

  function teamTicked(event: SubmitEvent): void {
    event.preventDefault();
    if (first !== undefined && second !== undefined)
      void team({ command: "team-up", players: [first, second], name: chosen.name });
  }

  function formOf({ name, club, rating, birth_year, tag }: Person): Required<PlayerForm> {
    return { name, club: club ?? "", rating, birth_year, tag: tag ?? "" };
  }

  function joinTeam(player: Person): void {
    void openDialog(ThirdDialog, { player: formOf(player), teams: withRoom });
  }

  async function edit(player: Person): Promise<void> {
    edits.open(player.id, player.name, formOf(player));
    await tick();
    list?.querySelector<HTMLElement>(`[data-player="${player.id}"] input`)?.focus();
  }

  function actions(player: Person): MenuItem[] {
    return [
      { label: t("action-edit"), icon: Pencil, run: () => edit(player) },
      {
        label: t("players-to-team"),
        icon: UserPlus,
        disabled: withRoom.length === 0,
        run: () => joinTeam(player),
      },
      {
        label: t("action-remove"),
        icon: Trash,
        danger: true,
        run: () => runAndTell({ command: "remove-player", player: player.id }),
      },
    ];
  }

  async function save(
    player: PersonId,
    { form, seen }: Edit<PlayerForm>,
  ): Promise<string | undefined> {
    const command = { command: "edit-player", player, form } as const;
    return (await execute(command, { part: "player", player, form: seen })).failure?.message;
  }
</script>

<section class="stack side-panel" aria-labelledby={id} oninput={() => (error = undefined)}>
  <div class="row heading">
    <h2 {id}>{t("teams-unteamed")}</h2>
    {#if players.length > 0}<span class="badge figures">{players.length}</span>{/if}
  </div>
  <NewPlayer label={t("players-new-single")} onadded={onteamed} />
  {#if players.length === 0}
    <p class="muted small">{t("teams-unteamed-empty")}</p>
  {:else}
    <ul class="plain-list" bind:this={list}>
      {#each players as player (player.id)}
        {const editing = $derived(edits.of(player.id))}
        {const fee = $derived(fees?.lines.find((line) => line.player === player.id))}
        {#if editing}
          <li data-player={player.id}>
            <InlineEditor
              label={t("teams-edit", { name: player.name })}
              save={() => save(player.id, editing)}
              close={() => edits.close(player.id)}
            >
              <TextField label={t("teams-player-name")} bind:value={editing.form.name} />
              <PlayerDetails whose={player.name} bind:player={editing.form} />
              <TextField
                label={t("teams-tag")}
                hideLabel
                placeholder={t("teams-tag")}
                bind:value={editing.form.tag}
              />
            </InlineEditor>
          </li>
        {:else}
          <li class="row">
            <Checkbox
              label={player.name}
              hideLabel
              bind:checked={
                () => player.id === first || player.id === second, (on) => choose(player.id, on)
              }
            />
            <div class="grow" title={player.name}>
              <div class="truncate">{player.name}</div>
              {#if fee}
                <FeeControl line={fee} compact />
              {:else}
                <div class="truncate muted small">
                  {joinFacts(details(player), player.tag)}
                </div>
              {/if}
            </div>
            <Menu
              size="small"
              label={t("teams-actions-for", { name: player.name })}
              items={actions(player)}
            />
          </li>
        {/if}
      {/each}
    </ul>
    {#if players.length % 2 === 1}
      <Notice tone="warning">
        {players.length === 1
          ? t("teams-odd-one-out", { name: players[0]?.name ?? "" })
          : t("teams-odd")}
      </Notice>
    {/if}
    {#if players.length === 1 && withRoom.length > 0}
      <Button icon={UserPlus} onclick={() => players.forEach(joinTeam)}>
        {t("players-to-team")}
      </Button>
    {/if}
    <InlineError message={error} />
    {#if players.length > 1}
      <form class="stack" data-draft={chosen.name === "" ? undefined : ""} onsubmit={teamTicked}>
        <TextField
          label={t("teams-name-of-ticked")}
          placeholder={t("teams-name-optional")}
          bind:value={chosen.name}
        />
        <Button type="submit" icon={Link} disabled={second === undefined}>
          {t("teams-team-up")}
        </Button>
        <Button icon={Dices} onclick={() => team({ command: "team-up-all", partnering: "lot" })}>
          {t("teams-team-by-lot")}
        </Button>
        <Button icon={Scale} onclick={() => team({ command: "team-up-all", partnering: "even" })}>
          {t("teams-team-evenly")}
        </Button>
      </form>
    {/if}
  {/if}
</section>

<style>
  section {
    overflow: hidden auto;
    width: clamp(220px, 20vw, 320px);
    padding: 0 var(--space-4) var(--space-4);
  }
  .heading {
    flex: none;
    height: 56px;
    margin-bottom: calc(-1 * var(--space-3));
  }
  ul {
    position: relative;
    min-height: 40px;
    margin-inline: calc(-1 * var(--space-4));
    padding-inline: var(--space-4) var(--space-5);
    overflow: auto;
  }
  li {
    min-height: 40px;
  }
  form {
    gap: var(--space-2);
  }
</style>
