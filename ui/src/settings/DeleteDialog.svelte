<!-- @component Asks before the open tournament is deleted with its backups. -->
<script lang="ts">
  import Button from "../components/Button.svelte";
  import Dialog from "../components/Dialog.svelte";
  import Notice from "../components/Notice.svelte";
  import type { DeletionView } from "../lib/bindings";
  import { t } from "../lib/words";

  const { view, close }: { view: DeletionView; close: (yes?: boolean) => void } = $props();
</script>

<Dialog title={t("delete-title")} onclose={close}>
  <p>{view.summary} {t("delete-final")}</p>
  {#if view.warning}<Notice tone="warning">{view.warning}</Notice>{/if}
  {#snippet actions()}
    <Button data-autofocus onclick={() => close()}>{t("action-cancel")}</Button>
    <Button variant="danger" onclick={() => close(true)}>{t("delete-submit")}</Button>
  {/snippet}
</Dialog>

<style>
  p {
    overflow-wrap: anywhere;
  }
</style>
