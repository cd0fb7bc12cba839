<script lang="ts">
  import Button from "../components/Button.svelte";
  import Dialog from "../components/Dialog.svelte";
  import { t } from "../lib/words";

  const { log, close }: { log: string; close: () => void } = $props();
</script>

<Dialog title={t("fault-title")} onclose={close} onsubmit={close}>
  <p>{t("fault-text")}</p>
  <p class="muted">{t("fault-log", { path: log })}</p>
  {#snippet actions()}
    <Button onclick={() => location.reload()}>{t("fault-reload")}</Button>
    <Button type="submit" variant="primary">{t("action-continue")}</Button>
  {/snippet}
</Dialog>
