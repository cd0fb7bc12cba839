<!-- @component Choose a sheet, see its real pages, and print or save it. -->
<script lang="ts">
  import FileDown from "@lucide/svelte/icons/file-down";
  import FileX from "@lucide/svelte/icons/file-x";
  import Printer from "@lucide/svelte/icons/printer";
  import Button from "../components/Button.svelte";
  import EmptyState from "../components/EmptyState.svelte";
  import Notice from "../components/Notice.svelte";
  import Page from "../components/Page.svelte";
  import { call, type Result } from "../lib/backend";
  import type { Delivery, Preview, Selection, Sheet, SheetRequest } from "../lib/bindings";
  import { place, type Params } from "../lib/navigation.svelte";
  import { live, query } from "../lib/query.svelte";
  import { useShortcuts } from "../lib/shortcuts.svelte";
  import { toast } from "../lib/toasts.svelte";
  import { t } from "../lib/words";
  import ExportMenu from "./ExportMenu.svelte";
  import { isSheet, OPTIONS } from "./options";
  import Pages, { PAGES_AT_A_TIME } from "./Pages.svelte";
  import { printers } from "./printers.svelte";
  import PrinterSettings from "./PrinterSettings.svelte";
  import { print, save } from "./printing";
  import SheetList from "./SheetList.svelte";
  import SheetOptions from "./SheetOptions.svelte";

  /** Warnings past these are only counted, to leave room for the pages. */
  const WARNINGS_SHOWN = 3;

  interface Choice {
    /** Until one is chosen, the pairings are shown, or before round 1 the check-in list. */
    sheet?: Sheet;
    selection: Selection;
    first: number;
    /** Why the last print or save failed. */
    error?: string;
  }

  function offered({ sheet, round, category, view }: Params): Choice {
    const selection = { round, category, live: view === "live" };
    return { sheet: isSheet(sheet) ? sheet : undefined, selection, first: 0 };
  }

  let choice = $derived(offered(place.params));
  let busy = $state(false);
  const choices = query(() => ({ query: "sheets" }) as const);
  const usual = $derived(choices.value && (choices.value.paired_rounds > 0 ? "pairings" : "teams"));
  const sheet = $derived(choice.sheet ?? usual);
  const selection = $derived(choice.selection);
  const first = $derived(choice.first);
  const preview = live(
    () =>
      sheet &&
      call<Preview>("preview_sheet", {
        request: { sheet, selection },
        first,
        count: PAGES_AT_A_TIME,
      }),
  );
  const warnings = $derived(preview.value?.warnings ?? []);

  async function deliver(
    how: (request: SheetRequest) => Promise<Result<Delivery | null>>,
  ): Promise<void> {
    if (!sheet || !preview.value || busy) return;
    busy = true;
    const { value, failure } = await how({ sheet, selection }).finally(() => (busy = false));
    choice = { ...choice, error: failure?.message };
    if (value) toast(value.summary);
  }

  useShortcuts(
    () => t("print-title"),
    () => [
      { keys: "Mod+Shift+P", label: t("print-print"), run: () => deliver(print) },
      { keys: "Mod+S", label: t("print-save"), run: () => deliver(save) },
    ],
  );
</script>

<Page title={t("print-title")}>
  {#snippet actions()}
    {#if sheet}
      {const { table } = $derived(OPTIONS[sheet])}
      <ExportMenu {table} selection={table === "results" ? {} : selection} />
    {/if}
    <Button
      variant={printers.none ? "primary" : "secondary"}
      icon={FileDown}
      disabled={!preview.value}
      onclick={() => deliver(save)}
    >
      {t("print-save")}
    </Button>
    <Button
      variant={printers.none ? "secondary" : "primary"}
      icon={Printer}
      disabled={!preview.value}
      onclick={() => deliver(print)}
    >
      {t("print-print")}
    </Button>
  {/snippet}

  {#if sheet && choices.value}
    {const all = $derived(choices.value)}
    <div class="desk">
      <div class="side stack">
        <SheetList
          choices={all.sheets}
          chosen={sheet}
          onchange={(sheet) => (choice = { sheet, selection: {}, first: 0 })}
        />
        <PrinterSettings />
      </div>
      <div class="grow stack">
        {#if choice.error}
          <Notice tone="error">{choice.error}</Notice>
        {/if}
        {#if warnings.length > 0}
          <Notice tone="warning">
            {#each warnings.slice(0, WARNINGS_SHOWN) as warning (warning)}<p>{warning}</p>{/each}
            {#if warnings.length > WARNINGS_SHOWN}
              <p>{t("print-more-warnings", { count: warnings.length - WARNINGS_SHOWN })}</p>
            {/if}
          </Notice>
        {/if}
        <Pages preview={preview.value} turn={(first) => (choice = { ...choice, first })}>
          {#snippet options()}
            <SheetOptions
              {sheet}
              choices={all}
              {selection}
              onchange={(changes) =>
                (choice = { sheet, selection: { ...selection, ...changes }, first: 0 })}
            />
          {/snippet}
          {#if preview.failure}
            <EmptyState icon={FileX} title={t("print-nothing")} text={preview.failure.message} />
          {/if}
        </Pages>
      </div>
    </div>
  {/if}
</Page>

<style>
  .desk {
    display: flex;
    flex: 1;
    gap: var(--space-4);
    min-height: 0;
  }
  .side {
    flex: none;
    width: 248px;
    overflow-y: auto;
  }
</style>
