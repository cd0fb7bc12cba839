<!-- @component Copies a table, or saves it as a spreadsheet or with the whole event as a web page. -->
<script lang="ts">
  import Copy from "@lucide/svelte/icons/copy";
  import Download from "@lucide/svelte/icons/download";
  import FileSpreadsheet from "@lucide/svelte/icons/file-spreadsheet";
  import FileText from "@lucide/svelte/icons/file-text";
  import Globe from "@lucide/svelte/icons/globe";
  import Lock from "@lucide/svelte/icons/lock";
  import Menu from "../components/Menu.svelte";
  import { ask, callOrToast } from "../lib/backend";
  import type { Export, ExportFormat, Selection } from "../lib/bindings";
  import { toast } from "../lib/toasts.svelte";
  import { t } from "../lib/words";
  import { copyTable } from "./clipboard";
  import { useWholeNames } from "../settings/whole-names.svelte";

  interface Props {
    table: Export;
    selection?: Selection;
    /** The round on the screen, which is all that is copied. A file has every round. */
    round?: number;
  }

  const { table, selection = {}, round }: Props = $props();
  const name = $derived(t(`export-${table}`));
  const copied = $derived(round ? t("round-n", { round }) : name);

  async function save(format: ExportFormat, part = selection): Promise<void> {
    const saved = await callOrToast("save_export", { table, format, selection: part });
    if (saved) toast(saved);
  }

  const copy = (): Promise<void> =>
    copyTable(ask({ query: "clipping", table, selection: round ? { round } : selection }));

  const whole = useWholeNames();
  const items = $derived([
    { label: t("print-export-xlsx", { name }), icon: FileSpreadsheet, run: () => save("xlsx") },
    { label: t("print-export-csv", { name }), icon: FileText, run: () => save("csv") },
    table === "teams" && {
      label: t("print-export-private"),
      note: t("print-export-private-note"),
      icon: Lock,
      run: () => save("xlsx", { private: true }),
    },
    { label: t("print-copy-table", { name: copied }), icon: Copy, run: copy, divided: true },
    { label: t("print-export-html"), icon: Globe, run: () => save("html") },
    {
      label: t("whole-names"),
      note: t("whole-names-hint"),
      checked: whole.checked,
      run: () => (whole.checked = !whole.checked),
    },
  ]);
</script>

<Menu label={t("print-export")} icon={Download} variant="secondary" {items}>
  {t("print-export")}
</Menu>
