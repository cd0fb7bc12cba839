<!-- @component Asks before a restore that would give something up. -->
<script lang="ts">
  import Button from "../components/Button.svelte";
  import Dialog from "../components/Dialog.svelte";
  import Notice from "../components/Notice.svelte";
  import type { BackupView, LossView } from "../lib/bindings";
  import { t } from "../lib/words";

  interface Props {
    backup: BackupView;
    /** What the restore would lose. */
    warning: LossView;
    close: (restore?: boolean) => void;
  }

  const { backup, warning, close }: Props = $props();
</script>

<Dialog title={t("backups-ask")} onclose={close} onsubmit={() => close(true)}>
  <p><strong>{backup.name}</strong><br />{backup.what}, {backup.when}</p>
  <Notice tone="warning">
    {warning.lead}
    {#if warning.items.length > 0}
      <ul>
        {#each warning.items as item (item)}<li>{item}</li>{/each}
      </ul>
    {/if}
  </Notice>
  <p class="muted">{t("backups-ask-kept")}</p>
  {#snippet actions()}
    <Button data-autofocus onclick={() => close()}>{t("action-cancel")}</Button>
    <Button type="submit" variant="primary">{t("backups-ask-yes")}</Button>
  {/snippet}
</Dialog>

<style>
  ul {
    padding: var(--space-1) 0 0 var(--space-4);
    font-weight: 500;
  }
</style>
