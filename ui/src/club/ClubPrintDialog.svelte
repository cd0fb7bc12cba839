<!-- @component One of the club's tables as it will print, with the printer to send it to. -->
<script lang="ts">
  import FileDown from "@lucide/svelte/icons/file-down";
  import Printer from "@lucide/svelte/icons/printer";
  import Button from "../components/Button.svelte";
  import Dialog from "../components/Dialog.svelte";
  import InlineError from "../components/InlineError.svelte";
  import Notice from "../components/Notice.svelte";
  import { call, type Result } from "../lib/backend";
  import type { ClubTable, Delivery } from "../lib/bindings";
  import { oneAtATime } from "../lib/double-clicks";
  import { live } from "../lib/query.svelte";
  import { shell } from "../lib/shell.svelte";
  import { toast } from "../lib/toasts.svelte";
  import { t } from "../lib/words";
  import PagePreview, { PAGES_AT_A_TIME as count } from "../print/PagePreview.svelte";
  import PrinterChoice from "../print/PrinterChoice.svelte";
  import { printers } from "../print/printers.svelte";

  const { table, close }: { table: ClubTable; close: () => void } = $props();
  let first = $state(0);
  let error = $state<string>();
  const preview = live(() => call("preview_club_table", { table, first, count }));

  const deliver = oneAtATime(async (send: () => Promise<Result<Delivery | null>>) => {
    const { value, failure } = await send();
    error = failure?.message;
    if (!value) return;
    toast(value.summary);
    close();
  });
</script>

<Dialog
  title={t("print-title")}
  size="large"
  onclose={close}
  onsubmit={() =>
    deliver(() => call("print_club_table", { table, printer: shell.preferences.printer }))}
>
  <div class="paper">
    <PagePreview preview={preview.value} turn={(page) => (first = page)}>
      {#snippet options()}<PrinterChoice hideLabel />{/snippet}
    </PagePreview>
  </div>
  {#each preview.value?.warnings.slice(0, 3) ?? [] as warning (warning)}
    <Notice tone="warning">{warning}</Notice>
  {/each}
  <InlineError message={error ?? preview.failure?.message} />
  {#snippet actions()}
    <Button
      icon={FileDown}
      onclick={() => deliver(() => call("save_club_table", { table, whole_names: true }))}
    >
      {t("print-save")}
    </Button>
    <Button type="submit" variant="primary" icon={Printer} disabled={printers.none} data-autofocus>
      {t("print-print")}
    </Button>
  {/snippet}
</Dialog>

<style>
  .paper {
    display: flex;
    height: 100vh;
    min-height: 200px;
    max-height: 760px;
  }
</style>
