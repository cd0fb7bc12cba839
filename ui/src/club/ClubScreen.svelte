<!-- @component The club's series, winners and people, from its files. No tournament need be open. -->
<script lang="ts">
  import ArrowLeft from "@lucide/svelte/icons/arrow-left";
  import Printer from "@lucide/svelte/icons/printer";
  import Undo from "@lucide/svelte/icons/undo-2";
  import Button from "../components/Button.svelte";
  import Notice from "../components/Notice.svelte";
  import Page from "../components/Page.svelte";
  import SearchField from "../components/SearchField.svelte";
  import Segmented from "../components/Segmented.svelte";
  import Select from "../components/Select.svelte";
  import { call } from "../lib/backend";
  import type { ClubTable, SeriesChoice } from "../lib/bindings";
  import { openDialog } from "../lib/dialogs";
  import { go } from "../lib/navigation.svelte";
  import { shell } from "../lib/shell.svelte";
  import { searchShortcuts, overrideAction, useShortcuts } from "../lib/shortcuts.svelte";
  import { t } from "../lib/words";
  import { ClubChanges } from "./changes.svelte";
  import ClubEmpty from "./ClubEmpty.svelte";
  import ClubExport from "./ClubExport.svelte";
  import ClubFiles from "./ClubFiles.svelte";
  import ClubPrintDialog from "./ClubPrintDialog.svelte";
  import EarlierDialog from "./EarlierDialog.svelte";
  import { liveClub } from "./live-club.svelte";
  import NearMisses from "./NearMisses.svelte";
  import PeopleTable from "./PeopleTable.svelte";
  import PersonPanel from "./PersonPanel.svelte";
  import ProjectButton from "./ProjectButton.svelte";
  import SeriesTable from "./SeriesTable.svelte";
  import WinnersTable from "./WinnersTable.svelte";

  const TABS = ["series", "winners", "people", "files"] as const;
  let wantedTab = $state<(typeof TABS)[number]>();
  let wanted = $state.raw<SeriesChoice>({ name: null, category: null });
  let selected = $state<string>();
  let year = $state<number | null>(null);
  const changes = new ClubChanges();
  const latest = $derived(changes.done.at(-1));
  let search = $state("");
  let field = $state<HTMLInputElement>();

  const club = liveClub(() => call("club_state", { choice: { series: wanted, year } }));
  const view = $derived(club.value?.view);
  const series = $derived(view?.series);
  const choice = $derived({ name: series?.name ?? null, category: series?.category ?? null });
  const tab = $derived(
    wantedTab ?? (!view?.series_names.length && view?.winners.rows.length ? "winners" : "series"),
  );
  const leftOut = $derived(view?.left_out.length ?? 0);

  /** The table that the chosen tab shows, unless it is empty. */
  const table: ClubTable | undefined = $derived.by(() => {
    if (tab === "series") return series?.events.length ? { series: choice } : undefined;
    if (tab === "winners")
      return view?.winners.rows.length ? { winners: view.winners.year } : undefined;
    return tab === "people" && view?.people.length ? tab : undefined;
  });
  const person = $derived(tab === "series" || tab === "people" ? selected : undefined);

  function print(): void {
    if (table) void openDialog(ClubPrintDialog, { table });
  }

  function closePanel(): void {
    document.querySelector<HTMLElement>("tr.selected button")?.focus();
    selected = undefined;
  }

  overrideAction("print", () => print);
  // On this screen Undo takes back the latest change to the club, and not the open tournament's.
  overrideAction("undo", () => latest && changes.undo);
  useShortcuts("screen-club", () => [
    ...searchShortcuts(t("club-search"), field),
    { keys: "Escape", label: t("club-close-person"), run: closePanel, when: () => !!person },
  ]);
</script>

{#snippet addEarlier(file: string)}
  <Button onclick={() => openDialog(EarlierDialog, { file, replaced: [], changes })}>
    {t("club-earlier")}
  </Button>
{/snippet}

<Page title={t("screen-club")}>
  {#snippet lead()}
    {#if !shell.file}
      <Button icon={ArrowLeft} label={t("club-back")} onclick={() => go("teams")} />
    {/if}
  {/snippet}
  {#snippet tools()}
    <Segmented
      label={t("club-views")}
      value={tab}
      options={TABS.map((value) => ({ value, label: t(`club-tab-${value}`) }))}
      onchange={(value) => (wantedTab = value)}
    />
  {/snippet}
  {#snippet actions()}
    {#if table}
      {#if tab === "series"}<ProjectButton {choice} />{/if}
      <ClubExport {table} name={t(`club-tab-${tab}`)} />
      <Button icon={Printer} onclick={print}>{t("screen-print")}</Button>
    {/if}
  {/snippet}
  {#if club.value && view}
    {#if tab !== "files" && (table || (tab === "series" && series))}
      <div class="row toolbar gap-3">
        {#if tab === "series" && series}
          {#if view.series_names.length > 1}
            <div class="filter">
              <Select
                label={t("settings-series")}
                hideLabel
                value={series.name}
                options={view.series_names.map((value) => ({ value, label: value }))}
                onchange={(name) => (wanted = { ...choice, name })}
              />
            </div>
          {:else}
            <h2 class="truncate">{series.name}</h2>
          {/if}
          <p class="grow muted truncate">{series.span}</p>
          {#if series.categories.length > 0}
            <div class="filter">
              <Select
                label={t("column-category")}
                hideLabel
                value={series.category}
                options={[
                  { value: null, label: t("club-everyone") },
                  ...series.categories.map((value) => ({ value, label: value })),
                ]}
                onchange={(category) => (wanted = { ...choice, category })}
              />
            </div>
          {/if}
        {:else if tab === "winners"}
          <div class="filter">
            <Select
              label={t("club-year")}
              hideLabel
              value={view.winners.year}
              options={[
                { value: null, label: t("club-all-years") },
                ...view.winners.years.map((value) => ({ value, label: String(value) })),
              ]}
              onchange={(value) => (year = value)}
            />
          </div>
          <p class="grow muted">{view.winners.extent}</p>
          {@render addEarlier(club.value.notes)}
        {:else}
          <p class="grow muted">{t("club-people-count", { count: view.people.length })}</p>
        {/if}
        <div class="filter">
          <SearchField label={t("club-search")} bind:value={search} bind:element={field} />
        </div>
      </div>
    {/if}
    {#if latest}
      <div role="status">
        <Notice tone="success">
          {latest.summary}
          {#snippet actions()}
            <Button size="small" icon={Undo} onclick={() => changes.undo()}>
              {t("menu-undo")}
            </Button>
          {/snippet}
        </Notice>
      </div>
    {/if}
    {#if changes.error}<Notice tone="error">{changes.error}</Notice>{/if}
    {#if tab === "files"}
      <ClubFiles club={club.value} {changes} />
    {:else if tab === "series" && view.series_refusal}
      <Notice tone="error">{view.series_refusal}</Notice>
      {#each view.series_names.slice(0, 10) as name (name)}
        <div><Button onclick={() => (wanted = { name, category: null })}>{name}</Button></div>
      {/each}
    {:else if !table}
      <ClubEmpty club={club.value} forSeries={tab === "series"}>
        {#if tab === "winners"}{@render addEarlier(club.value.notes)}{/if}
      </ClubEmpty>
    {:else if tab === "series" && series}
      {#if series.missing}<Notice tone="warning">{series.missing}</Notice>{/if}
      <NearMisses misses={view.near_misses} {changes} />
      {#each view.doubts.slice(0, 2) as doubt (doubt)}<Notice>{doubt}</Notice>{/each}
      <SeriesTable {series} {search} more={view.doubts.slice(2)} bind:selected />
    {:else if tab === "winners"}
      <WinnersTable view={view.winners} {search} {changes} />
    {:else}
      <PeopleTable people={view.people} {search} bind:selected />
    {/if}
    {#if tab !== "files" && (leftOut > 0 || club.value.example)}
      <div class="row foot">
        <p class="grow muted small">{club.value.example ? t("club-is-example") : ""}</p>
        {#if leftOut > 0}
          <Button size="small" variant="ghost" onclick={() => (wantedTab = "files")}>
            {t("club-left-out-count", { count: leftOut })}
          </Button>
        {/if}
      </div>
    {/if}
  {:else if club.failure}
    <Notice tone="error">{club.failure.message}</Notice>
  {:else}
    <p class="muted" role="status">{t("club-reading")}</p>
  {/if}
  {#snippet aside()}
    {#if person}
      <PersonPanel
        {person}
        series={tab === "series" ? series : undefined}
        people={view?.people ?? []}
        {changes}
        onclose={closePanel}
      />
    {/if}
  {/snippet}
</Page>

<style>
  .foot {
    margin-block: calc(-1 * var(--space-1)) calc(-1 * var(--space-2));
  }
</style>
