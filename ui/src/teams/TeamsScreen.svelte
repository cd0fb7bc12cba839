<!-- @component The door: one list of everybody, for entries, check-in, fees and partners. -->
<script lang="ts">
  import ClipboardPaste from "@lucide/svelte/icons/clipboard-paste";
  import Coffee from "@lucide/svelte/icons/coffee";
  import Dices from "@lucide/svelte/icons/dices";
  import FileUp from "@lucide/svelte/icons/file-up";
  import ListPlus from "@lucide/svelte/icons/list-plus";
  import Scale from "@lucide/svelte/icons/scale";
  import Users from "@lucide/svelte/icons/users";
  import Button from "../components/Button.svelte";
  import EmptyState from "../components/EmptyState.svelte";
  import { LongList } from "../components/long-list.svelte";
  import Menu from "../components/Menu.svelte";
  import Page from "../components/Page.svelte";
  import { call, callOrToast } from "../lib/backend";
  import type { List, Partnering } from "../lib/bindings";
  import { run, runAndTell } from "../lib/commands";
  import { dialogIsOpen } from "../lib/dialogs";
  import { offerSheet, place } from "../lib/navigation.svelte";
  import { useOverview } from "../lib/overview";
  import { query } from "../lib/query.svelte";
  import { isTextField, searchShortcuts, useShortcuts } from "../lib/shortcuts.svelte";
  import { t } from "../lib/words";
  import { pairByHand } from "../pairing";
  import ExportMenu from "../print/ExportMenu.svelte";
  import { Door } from "./door.svelte";
  import DoorBar from "./DoorBar.svelte";
  import DoorTable from "./DoorTable.svelte";
  import { newTeams } from "./forms";
  import ImportDialog from "./ImportDialog.svelte";
  import NewTeam from "./NewTeam.svelte";

  const door: Door = new Door(() => view);
  const list: LongList = new LongList(() => view?.found ?? 0, {
    batch: 12,
    restart: () => door.search,
  });
  const live = query(() => ({
    query: "door",
    request: { search: door.listed, rows: list.wanted, latest: door.latest },
  }));
  const view = $derived(live.value);
  const typed = newTeams();
  let field = $state<HTMLInputElement>();
  let importing = $state.raw<List>();

  const overview = useOverview();
  /** The prefix of the message ids, since the entries are players where partners rotate. */
  const kind = $derived(overview().individuals ? "players" : "teams");
  const count = $derived(overview().teams);
  const showsForm = $derived(typed.isOpen && kind === "teams");

  // The club is read in the background, and its people are found once that is done.
  void call("read_club_people");

  $effect(() => {
    if (place.params.list !== undefined) importing = { file: place.params.list };
    if (!showsForm) field?.focus();
  });
  const undone = $derived(overview().redo);
  $effect(() => {
    if (undone) door.status = "";
  });
  offerSheet(() => ({ sheet: "teams" }));

  useShortcuts("screen-teams", () => [
    { keys: "Enter", label: t("teams-key-add") },
    ...searchShortcuts(t("door-search"), field),
    { keys: "Mod+I", label: t("teams-import-file"), run: chooseList },
    { keys: "Mod+V", label: t("teams-key-paste") },
    { keys: "Mod+K", label: t("teams-details"), run: toggleForm },
  ]);

  function toggleForm(): void {
    typed.isOpen = !typed.isOpen;
  }

  async function teamUp(partnering: Partnering): Promise<void> {
    door.type("");
    const outcome = await run({ command: "team-up-all", partnering });
    door.status = outcome?.summary ?? "";
    door.show(outcome?.people ?? []);
    field?.focus();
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
  subtitle={count > 0 ? t(`${kind}-count`, { count }) : ""}
>
  {#snippet actions()}
    {#if kind === "teams"}
      <Button icon={ListPlus} aria-pressed={showsForm} onclick={toggleForm}>
        {t("teams-details")}
      </Button>
    {/if}
    <Button icon={FileUp} onclick={chooseList}>{t("teams-import")}</Button>
    {#if count > 0}<ExportMenu table="teams" />{/if}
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
              label: t(view?.drawn ? "teams-redraw" : "teams-draw"),
              icon: Dices,
              disabled: !view?.may_draw,
              run: () => runAndTell({ command: view?.drawn ? "redraw" : "draw" }),
            },
      ]}
    />
  {/snippet}
  {#if view}
    {#if showsForm}
      <NewTeam
        started={overview().paired_rounds > 0}
        onadded={(people) => door.show(people, true)}
      />
    {/if}
    <DoorBar {door} {view} {kind} bind:field />
    {#if view.unteamed}
      <div class="row no-shrink">
        <p class="grow">{view.unteamed}</p>
        {#if view.ready_to_team > 1}
          <Button icon={Dices} onclick={() => teamUp("lot")}>{t("teams-team-by-lot")}</Button>
          <Button icon={Scale} onclick={() => teamUp("even")}>{t("teams-team-evenly")}</Button>
        {/if}
      </div>
    {/if}
    {#if view.rows.length > 0 || view.search !== ""}
      <DoorTable {door} {view} {list} />
    {:else}
      <EmptyState icon={Users} title={t(`${kind}-empty-title`)} text={t(`${kind}-empty-text`)}>
        <Button icon={FileUp} onclick={chooseList}>{t("teams-import-file")}</Button>
        <Button icon={ClipboardPaste} onclick={pasteList}>{t("teams-paste")}</Button>
      </EmptyState>
    {/if}
  {/if}
</Page>

{#if importing}
  {#key importing}<ImportDialog source={importing} close={() => (importing = undefined)} />{/key}
{/if}
