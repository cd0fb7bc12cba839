<!-- @component The backups of one file, or of all, each a click from being restored. -->
<script lang="ts">
  import Button from "../components/Button.svelte";
  import InlineError from "../components/InlineError.svelte";
  import ScrollArea from "../components/ScrollArea.svelte";
  import { call } from "../lib/backend";
  import type { BackupView } from "../lib/bindings";
  import { openDialog } from "../lib/dialogs";
  import { oneAtATime } from "../lib/double-clicks";
  import { live } from "../lib/query.svelte";
  import { toast } from "../lib/toasts.svelte";
  import { t } from "../lib/words";
  import RestoreDialog from "./RestoreDialog.svelte";

  interface Props {
    /** Without a file, every tournament's backups are listed. */
    file?: string;
    /** The text to show when there are no backups. */
    none?: string;
    onrestored?: () => void;
  }

  const { file, none, onrestored }: Props = $props();
  const backups = live(() => call("list_backups", { file }));
  let error = $state<string>();

  const restore = oneAtATime(async (backup: BackupView) => {
    const files = { backup: backup.path, file: file ?? backup.original };
    const { value: warning, failure } = await call("restore_warning", files);
    error = failure?.message;
    if (failure) return;
    if (warning && !(await openDialog(RestoreDialog, { backup, warning }))) return;
    const result = await call("restore_backup", files);
    error = result.failure?.message;
    if (!result.ok) return;
    toast(t("backups-restored", { what: backup.what }));
    if (result.value) toast(t("backups-kept", { path: result.value }), "info");
    onrestored?.();
  });
</script>

{#if backups.value?.length}
  <div class="list stack">
    <ScrollArea label={t("backups-title")}>
      <table class="table">
        <thead>
          <tr>
            <th>{t("backups-tournament")}</th>
            <th>{t("backups-what")}</th>
            <th>{t("backups-when")}</th>
            <th><span class="visually-hidden">{t("backups-restore")}</span></th>
          </tr>
        </thead>
        <tbody>
          {#each backups.value as backup (backup.path)}
            {const { name, what, when, original, damaged } = $derived(backup)}
            <tr class={{ muted: damaged }}>
              <td class="fill truncate" title={original}>{name}</td>
              <td class="fit">{what}</td>
              <td class="fit muted">{when}</td>
              <td class="fit">
                {#if damaged}
                  <span class="damaged small caution bold">{t("backups-damaged")}</span>
                {:else}
                  <Button
                    size="small"
                    aria-label={t("backups-restore-this", { what, when })}
                    onclick={() => restore(backup)}
                  >
                    {t("backups-restore")}
                  </Button>
                {/if}
              </td>
            </tr>
          {/each}
        </tbody>
      </table>
    </ScrollArea>
  </div>
{:else if backups.value}
  <p class="muted">{none ?? t("backups-none")}</p>
{/if}
<InlineError message={error ?? backups.failure?.message} />

<style>
  .list {
    max-height: 300px;
  }
  .damaged {
    display: block;
    text-align: center;
  }
</style>
