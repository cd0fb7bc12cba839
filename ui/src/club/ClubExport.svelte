<!-- @component Saves one of the club's tables as a spreadsheet or a web page, or copies it. -->
<script lang="ts">
  import Copy from "@lucide/svelte/icons/copy";
  import Download from "@lucide/svelte/icons/download";
  import FileSpreadsheet from "@lucide/svelte/icons/file-spreadsheet";
  import FileText from "@lucide/svelte/icons/file-text";
  import Globe from "@lucide/svelte/icons/globe";
  import Menu from "../components/Menu.svelte";
  import { call, callOrToast } from "../lib/backend";
  import type { ClubTable, ExportFormat } from "../lib/bindings";
  import { toast } from "../lib/toasts.svelte";
  import { t } from "../lib/words";
  import { copyTable } from "../print/clipboard";

  const { table, name }: { table: ClubTable; name: string } = $props();
  /** Whether whole names are exported. It is not saved, since each file has its own setting. */
  let whole = $state(false);

  async function save(format: ExportFormat): Promise<void> {
    const saved = await callOrToast("save_club_table", { table, format, whole_names: whole });
    if (saved) toast(saved.summary);
  }
</script>

<Menu
  label={t("print-export")}
  icon={Download}
  variant="secondary"
  items={[
    { label: t("print-export-xlsx", { name }), icon: FileSpreadsheet, run: () => save("xlsx") },
    { label: t("print-export-csv", { name }), icon: FileText, run: () => save("csv") },
    { label: t("club-export-html", { name }), icon: Globe, run: () => save("html"), divided: true },
    {
      label: t("print-copy-table", { name }),
      icon: Copy,
      run: () => copyTable(call("copy_club_table", { table, whole_names: whole })),
    },
    {
      label: t("whole-names"),
      note: t("whole-names-hint"),
      checked: whole,
      run: () => (whole = !whole),
    },
  ]}
>
  {t("print-export")}
</Menu>
