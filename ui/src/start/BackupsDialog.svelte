<script lang="ts">
  import Dialog from "../components/Dialog.svelte";
  import { t } from "../lib/words";
  import BackupList from "./BackupList.svelte";

  const { close }: { close: () => void } = $props();
</script>

<Dialog title={t("backups-title")} size="large" onclose={close}>
  <BackupList onrestored={close} />
</Dialog>
