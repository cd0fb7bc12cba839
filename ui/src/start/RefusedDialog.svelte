<!-- @component Says why a file was refused, and leads to its backups. -->
<script lang="ts">
  import Button from "../components/Button.svelte";
  import Dialog from "../components/Dialog.svelte";
  import Notice from "../components/Notice.svelte";
  import type { RefusedFile } from "../lib/bindings";
  import { openDialog } from "../lib/dialogs";
  import { t } from "../lib/words";
  import AcceptButton from "./AcceptButton.svelte";
  import BackupList from "./BackupList.svelte";
  import BackupsDialog from "./BackupsDialog.svelte";

  const { refused, close }: { refused: RefusedFile; close: () => void } = $props();
</script>

<Dialog title={t("refused-title")} size="large" onclose={close} onsubmit={close}>
  <Notice tone="error">{refused.failure.message}</Notice>
  <h3>{t("refused-backups")}</h3>
  <BackupList file={refused.path} none={t("refused-none")} />
  {#snippet actions()}
    {#if refused.failure.code === "altered"}<AcceptButton file={refused.path} />{/if}
    <Button onclick={() => openDialog(BackupsDialog, {})}>{t("refused-all")}</Button>
    <Button type="submit">{t("action-close")}</Button>
  {/snippet}
</Dialog>
