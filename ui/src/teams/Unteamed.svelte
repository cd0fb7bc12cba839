<!-- @component The players without a partner, and the three ways to team them. -->
<script lang="ts">
  import Dices from "@lucide/svelte/icons/dices";
  import Link from "@lucide/svelte/icons/link";
  import Pencil from "@lucide/svelte/icons/pencil";
  import Scale from "@lucide/svelte/icons/scale";
  import Trash from "@lucide/svelte/icons/trash-2";
  import Button from "../components/Button.svelte";
  import Checkbox from "../components/Checkbox.svelte";
  import InlineError from "../components/InlineError.svelte";
  import Menu, { type MenuItem } from "../components/Menu.svelte";
  import Notice from "../components/Notice.svelte";
  import TextField from "../components/TextField.svelte";
  import type { Command, Player, PlayerForm, PlayerId, TeamId } from "../lib/bindings";
  import { execute } from "../lib/commands";
  import { t } from "../lib/words";
  import { runAndTell } from "./actions";
  import Editor from "./Editor.svelte";
  import { details } from "./forms";
  import PlayerDetails from "./PlayerDetails.svelte";

  const { players, onteamed }: { players: Player[]; onteamed: (team: TeamId) => void } = $props();
  const id = $props.id();
  let ticked = $state<PlayerId[]>([]);
  let name = $state("");
  let error = $state<string>();
  let editing = $state<{ player: PlayerId; form: PlayerForm }>();
  const [first, second] = $derived(
    ticked.filter((id) => players.some((player) => player.id === id)),
  );

  /** A third tick takes the place of the oldest. */
  function tick(player: PlayerId, on: boolean): void {
    const others = [first, second].filter((id) => id !== undefined && id !== player) as PlayerId[];
    ticked = on ? [...others.slice(-1), player] : others;
  }

  async function team(command: Command): Promise<void> {
    const result = await execute(command);
    error = result.failure?.message;
    if (!result.ok) return;
    [ticked, name] = [[], ""];
    if (result.value.team !== null) onteamed(result.value.team);
  }

  function teamTicked(event: SubmitEvent): void {
    event.preventDefault();
    if (first !== undefined && second !== undefined)
      void team({ command: "team-up", players: [first, second], name });
  }

  function actions({ id: player, name, club, rating, birth_year }: Player): MenuItem[] {
    const form = { name, club: club ?? "", rating, birth_year };
    return [
      { label: t("action-edit"), icon: Pencil, run: () => (editing = { player, form }) },
      {
        label: t("action-remove"),
        icon: Trash,
        danger: true,
        run: () => runAndTell({ command: "remove-player", player }),
      },
    ];
  }

  async function save(): Promise<string | undefined> {
    return editing && (await execute({ command: "edit-player", ...editing })).failure?.message;
  }
</script>

<section class="stack" aria-labelledby={id}>
  <div class="row heading">
    <h2 {id}>{t("teams-unteamed")}</h2>
    {#if players.length > 0}<span class="badge figures">{players.length}</span>{/if}
  </div>
  {#if players.length === 0}
    <p class="muted small">{t("teams-unteamed-empty")}</p>
  {:else}
    <ul class="plain-list">
      {#each players as player (player.id)}
        {#if editing?.player === player.id}
          <li {@attach (item) => item.querySelector("input")?.focus()}>
            <Editor
              label={t("teams-edit", { name: player.name })}
              {save}
              close={() => (editing = undefined)}
            >
              <TextField label={t("teams-player-name")} bind:value={editing.form.name} />
              <PlayerDetails whose={player.name} bind:player={editing.form} />
            </Editor>
          </li>
        {:else}
          <li class="row">
            <Checkbox
              label={player.name}
              hideLabel
              bind:checked={
                () => player.id === first || player.id === second, (on) => tick(player.id, on)
              }
            />
            <div class="grow" title={player.name}>
              <div class="truncate">{player.name}</div>
              <div class="truncate muted small">{details(player)}</div>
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
    <InlineError message={error} />
    {#if players.length > 1}
      <form class="stack" onsubmit={teamTicked}>
        <TextField
          label={t("teams-name-of-ticked")}
          placeholder={t("teams-name-optional")}
          bind:value={name}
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
    flex: none;
    width: clamp(220px, 20vw, 320px);
    padding: 0 var(--space-4) var(--space-4);
    border-left: 1px solid var(--line);
    background: var(--surface);
    overflow-wrap: anywhere;
  }
  .heading {
    flex: none;
    height: 56px;
    margin-bottom: calc(-1 * var(--space-3));
  }
  ul {
    position: relative;
    min-height: 0;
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
