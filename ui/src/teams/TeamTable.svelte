<!-- @component The teams, a row each. The pencil turns a row into its editor. -->
<script lang="ts">
  import { tick } from "svelte";
  import { LongList } from "../components/long-list.svelte";
  import ScrollArea from "../components/ScrollArea.svelte";
  import ShowMore from "../components/ShowMore.svelte";
  import type { FeeLine, Roster, TeamForm, EntrantId, TeamView } from "../lib/bindings";
  import { useOverview } from "../lib/overview";
  import { t } from "../lib/words";
  import { Edits } from "./edits.svelte";
  import TeamEditor from "./TeamEditor.svelte";
  import TeamRow from "./TeamRow.svelte";

  interface Props {
    roster: Roster;
    /** The teams that the search finds. */
    teams: TeamView[];
    search: string;
    checkingIn: boolean;
    /** The team to point out and bring into sight. */
    marked?: EntrantId;
    /** Each team's fees, while they are being taken. */
    lines?: Map<EntrantId, FeeLine[]>;
    /** Called with the team that was checked in, or with none if a tick was removed. */
    onticked: (team?: EntrantId) => void;
  }

  const { roster, teams, search, checkingIn, marked, lines, onticked }: Props = $props();
  let body = $state<HTMLElement>();
  const overview = useOverview();
  const alone = $derived(overview().individuals);
  const span = $derived(checkingIn ? 6 : 5);
  const edits = new Edits<TeamForm>("team-edits", () => roster.teams.map(({ label }) => label.id));
  const list = new LongList(() => teams.length, {
    reach: () => teams.findIndex(({ label }) => label.id === marked),
    restart: () => search,
  });

  async function reveal(team: EntrantId, focus?: string): Promise<void> {
    await tick();
    const row = body?.querySelector(`[data-team="${team}"]`);
    row?.scrollIntoView({ block: "nearest" });
    if (focus) row?.querySelector<HTMLElement>(focus)?.focus();
  }

  $effect(() => {
    if (marked !== undefined) void reveal(marked);
  });

  function edit({ label, form }: TeamView): void {
    edits.open(label.id, label.name, form);
    void reveal(label.id, "input");
  }

  function stopEditing(team: EntrantId): void {
    edits.close(team);
    void reveal(team, "[data-edit]");
  }
</script>

<ScrollArea label={t("teams-list")}>
  <table class="table" aria-label={t("screen-teams")}>
    <thead>
      <tr>
        {#if checkingIn}<th class="narrow">{t("teams-here")}</th>{/if}
        <th class="narrow number">{t("word-number")}</th>
        <th class="team">{t(alone ? "players-one" : "word-team")}</th>
        {#if alone}
          <th colspan="2"><span class="visually-hidden">{t("players-details")}</span></th>
        {:else}
          <th>{t("teams-player", { number: 1 })}</th>
          <th>{t("teams-player", { number: 2 })}</th>
        {/if}
        <th class="tools"><span class="visually-hidden">{t("teams-actions")}</span></th>
      </tr>
    </thead>
    <tbody bind:this={body}>
      {#each teams.slice(0, list.drawn) as team (team.label.id)}
        {const id = $derived(team.label.id)}
        {const editing = $derived(edits.of(id))}
        <tr data-team={id} class={{ selected: id === marked && !editing }}>
          {#if editing}
            <td colspan={span} class="editing">
              <TeamEditor view={team} edit={editing} close={() => stopEditing(id)} />
            </td>
          {:else}
            <TeamRow
              {team}
              {roster}
              {alone}
              {checkingIn}
              fees={lines?.get(id)}
              {onticked}
              edit={() => edit(team)}
            />
          {/if}
        </tr>
      {:else}
        <tr>
          <td colspan={span} class="muted">{t(alone ? "players-no-match" : "teams-no-match")}</td>
        </tr>
      {/each}
    </tbody>
  </table>
  <ShowMore {list} />
</ScrollArea>

<style>
  tbody tr {
    height: 44px;
  }
  table {
    table-layout: fixed;
  }
  .narrow {
    width: 60px;
  }
  .team {
    width: 32%;
  }
  .tools {
    width: 88px;
  }
  .editing {
    background: var(--page);
    font-variant-numeric: normal;
  }
</style>
