<!-- @component The desk before and between rounds: entries, lists, partners and check-in. -->
<script lang="ts">
  import ClipboardPaste from "@lucide/svelte/icons/clipboard-paste";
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
  import { call, orToast } from "../lib/backend";
  import type { List, TeamId } from "../lib/bindings";
  import { dialogIsOpen } from "../lib/dialogs";
  import { offerSheet, place } from "../lib/navigation.svelte";
  import { query } from "../lib/query.svelte";
  import { isTextField, useShortcuts } from "../lib/shortcuts.svelte";
  import { t } from "../lib/words";
  import ExportMenu from "../print/ExportMenu.svelte";
  import { runAndTell } from "./actions";
  import CheckInBar from "./CheckInBar.svelte";
  import { found } from "./forms";
  import ImportDialog from "./ImportDialog.svelte";
  import NewTeam from "./NewTeam.svelte";
  import TeamTable from "./TeamTable.svelte";
  import Unteamed from "./Unteamed.svelte";

  const live = query(() => ({ query: "roster" }));
  const roster = $derived(live.value);
  let checkingIn = $state(false);
  let search = $state("");
  let field = $state<HTMLInputElement>();
  let marked = $state<TeamId>();
  let importing = $state.raw<List>();

  const teams = $derived(roster?.teams ?? []);
  const shown = $derived(found(teams, search));

  $effect(() => {
    const { view, team, list } = place.params;
    untrack(() => show(view === "check-in"));
    marked = team;
    if (list !== undefined) importing = { file: list };
  });

  offerSheet(() => ({ sheet: "teams" }));
  useShortcuts(
    () => t("screen-teams"),
    () => [
      { keys: "Enter", label: t("teams-key-add") },
      { keys: "Mod+F", label: t("teams-search"), run: () => field?.select() },
      { keys: "/", run: () => field?.select() },
      { keys: "Mod+I", label: t("teams-import-file"), run: chooseList },
      { keys: "Mod+V", label: t("teams-key-paste") },
      { keys: "Mod+K", label: t("teams-key-switch"), run: () => show(!checkingIn) },
    ],
  );

  function show(checkIn: boolean): void {
    [checkingIn, search, marked] = [checkIn, "", undefined];
  }

  function point(team: TeamId): void {
    [search, marked] = ["", team];
  }

  async function chooseList(): Promise<void> {
    const file = orToast(await call<string | null>("choose_list"));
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
  title={t("screen-teams")}
  subtitle={teams.length > 0 ? t("teams-count", { count: teams.length }) : ""}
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
        <SearchField label={t("teams-search")} bind:value={search} bind:element={field} />
      </div>
    {/if}
    <Button icon={FileUp} onclick={chooseList}>{t("teams-import")}</Button>
    {#if teams.length > 0}<ExportMenu table="teams" />{/if}
    <Menu
      label={t("teams-more")}
      items={[
        { label: t("teams-paste"), icon: ClipboardPaste, run: pasteList },
        {
          label: t("teams-draw"),
          icon: Dices,
          disabled: roster?.drawn,
          run: () => runAndTell({ command: "draw" }),
        },
      ]}
    />
  {/snippet}
  {#if roster}
    {#if checkingIn}
      <CheckInBar {teams} {shown} bind:search bind:marked bind:field />
    {:else}
      <NewTeam paired={roster.paired_rounds} onadded={point} />
    {/if}
    {#if teams.length > 0}
      <TeamTable {roster} teams={shown} {checkingIn} {marked} />
    {:else}
      <EmptyState icon={Users} title={t("teams-empty-title")} text={t("teams-empty-text")}>
        <Button icon={FileUp} onclick={chooseList}>{t("teams-import-file")}</Button>
        <Button icon={ClipboardPaste} onclick={pasteList}>{t("teams-paste")}</Button>
      </EmptyState>
    {/if}
  {/if}
  {#snippet aside()}
    <Unteamed players={roster?.unteamed ?? []} onteamed={point} />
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
