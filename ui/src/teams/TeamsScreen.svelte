<!-- @component The desk before and between rounds: entries, lists, partners and check-in. -->
<script lang="ts">
  import ClipboardPaste from "@lucide/svelte/icons/clipboard-paste";
  import Coffee from "@lucide/svelte/icons/coffee";
  import Dices from "@lucide/svelte/icons/dices";
  import FileUp from "@lucide/svelte/icons/file-up";
  import Users from "@lucide/svelte/icons/users";
  import { untrack } from "svelte";
  import Button from "../components/Button.svelte";
  import EmptyState from "../components/EmptyState.svelte";
  import Menu from "../components/Menu.svelte";
  import Page from "../components/Page.svelte";
  import SearchField from "../components/SearchField.svelte";
  import Segmented from "../components/Segmented.svelte";
  import { linesByTeam } from "../fees/payments";
  import { callOrToast } from "../lib/backend";
  import type { List, EntrantId } from "../lib/bindings";
  import { runAndTell } from "../lib/commands";
  import { dialogIsOpen } from "../lib/dialogs";
  import { offerSheet, place } from "../lib/navigation.svelte";
  import { useOverview } from "../lib/overview";
  import { query } from "../lib/query.svelte";
  import { isTextField, useShortcuts } from "../lib/shortcuts.svelte";
  import { t } from "../lib/words";
  import { pairByHand } from "../pairing";
  import ExportMenu from "../print/ExportMenu.svelte";
  import CheckInBar from "./CheckInBar.svelte";
  import { findTeams } from "./forms";
  import ImportDialog from "./ImportDialog.svelte";
  import { provideSuggestions } from "./known-people.svelte";
  import NewPlayer from "./NewPlayer.svelte";
  import NewTeam from "./NewTeam.svelte";
  import TeamTable from "./TeamTable.svelte";
  import Unteamed from "./Unteamed.svelte";

  const NEAR_ROWS = 100;

  const live = query(() => ({ query: "roster" }));
  const roster = $derived(live.value);
  provideSuggestions(() => roster);
  let checkingIn = $state(false);
  const asked = query(() => (checkingIn ? { query: "fees" } : undefined));
  /** Fees are shown only at check-in, and only if the tournament has a fee. */
  const fees = $derived((checkingIn && asked.value) || undefined);
  const lines = $derived(fees && linesByTeam(fees));
  let search = $state("");
  let field = $state<HTMLInputElement>();
  let bar = $state<CheckInBar>();
  let marked = $state<EntrantId>();
  let importing = $state.raw<List>();

  const overview = useOverview();
  /** The prefix of the message ids, since the entries are players where partners rotate. */
  const kind = $derived(overview().individuals ? "players" : "teams");
  const teams = $derived(roster?.teams ?? []);
  const shown = $derived(findTeams(teams, search));

  $effect(() => {
    const { view, team, list } = place.params;
    untrack(() => show(view === "check-in"));
    marked = team;
    if (list !== undefined) importing = { file: list };
  });

  offerSheet(() => ({ sheet: "teams" }));
  useShortcuts("screen-teams", () => [
    { keys: "Enter", label: t("teams-key-add") },
    { keys: "Mod+F", label: t("teams-search"), run: () => field?.select() },
    { keys: "/", run: () => field?.select() },
    { keys: "Mod+I", label: t("teams-import-file"), run: chooseList },
    { keys: "Mod+V", label: t("teams-key-paste") },
    { keys: "Mod+K", label: t("teams-key-switch"), run: () => show(!checkingIn) },
  ]);

  function show(checkIn: boolean): void {
    [checkingIn, search, marked] = [checkIn, "", undefined];
  }

  /** Marks a team. One far down the list is searched for, so that the rows above need not be drawn. */
  function markTeam(team: EntrantId): void {
    const far = teams.slice(NEAR_ROWS).find(({ label }) => label.id === team);
    [search, marked] = [far?.form.name || far?.form.players[0].name || "", team];
  }

  async function chooseList(): Promise<void> {
    const file = await callOrToast("choose_list");
    if (file) importing = { file };
  }

  /** One line pasted into a field is a name; anything else is a list. */
  function pasted(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    const isName = isTextField(event.target) && !/[\n\r\t]/.test(text.trim());
    if (isName || text.trim() === "" || dialogIsOpen()) return;
    event.preventDefault();
    importing = { text };
  }

  const pasteList = (): unknown => (importing = { text: "" });
</script>

<svelte:window onpaste={pasted} />

<Page
  title={t(kind === "players" ? "players-title" : "screen-teams")}
  subtitle={teams.length > 0 ? t(`${kind}-count`, { count: teams.length }) : ""}
>
  {#snippet tools()}
    <Segmented
      label={t("teams-view")}
      value={checkingIn}
      options={[
        { value: false, label: t("teams-view-entries") },
        { value: true, label: t("teams-view-check-in") },
      ]}
      onchange={show}
    />
  {/snippet}
  {#snippet actions()}
    {#if !checkingIn && teams.length > 0}
      <div class="search">
        <SearchField label={t(`${kind}-search`)} bind:value={search} bind:element={field} />
      </div>
    {/if}
    <Button icon={FileUp} onclick={chooseList}>{t("teams-import")}</Button>
    {#if teams.length > 0}<ExportMenu table="teams" />{/if}
    <Menu
      label={t(`${kind}-more`)}
      items={[
        { label: t("teams-paste"), icon: ClipboardPaste, run: pasteList },
        kind === "players"
          ? {
              label: t("players-choose-rest"),
              icon: Coffee,
              disabled: overview().next.step.code !== "pair",
              run: () => pairByHand(overview()),
            }
          : {
              label: t(roster?.drawn ? "teams-redraw" : "teams-draw"),
              icon: Dices,
              disabled: !roster?.may_draw,
              run: () => runAndTell({ command: roster?.drawn ? "redraw" : "draw" }),
            },
      ]}
    />
  {/snippet}
  {#if roster}
    {#if checkingIn}
      <CheckInBar
        bind:this={bar}
        {roster}
        {kind}
        {shown}
        {fees}
        bind:search
        bind:marked
        bind:field
      />
    {:else if kind === "players"}
      <div class="card padded no-shrink">
        <NewPlayer label={t("players-new")} focused onadded={markTeam} />
      </div>
    {:else}
      <NewTeam started={roster.paired_rounds > 0} onadded={markTeam} />
    {/if}
    {#if teams.length > 0}
      <TeamTable
        {roster}
        teams={shown}
        {search}
        {checkingIn}
        {marked}
        {lines}
        onticked={(team) => bar?.serve(team)}
      />
    {:else}
      <EmptyState icon={Users} title={t(`${kind}-empty-title`)} text={t(`${kind}-empty-text`)}>
        <Button icon={FileUp} onclick={chooseList}>{t("teams-import-file")}</Button>
        <Button icon={ClipboardPaste} onclick={pasteList}>{t("teams-paste")}</Button>
      </EmptyState>
    {/if}
  {/if}
  {#snippet aside()}
    {#if roster && kind === "teams"}<Unteamed {roster} {fees} onteamed={markTeam} />{/if}
  {/snippet}
</Page>

{#if importing}
  {#key importing}<ImportDialog source={importing} close={() => (importing = undefined)} />{/key}
{/if}

<style>
  .search {
    width: 236px;
  }
</style>
