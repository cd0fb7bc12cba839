<!-- @component The backups of one file, or of all, each a click from being restored. -->
<script lang="ts">
  import Button from "../components/Button.svelte";
  import InlineError from "../components/InlineError.svelte";
  import ScrollArea from "../components/ScrollArea.svelte";
  import { call } from "../lib/backend";
  import type { BackupView } from "../lib/bindings";
  import { live } from "../lib/query.svelte";
  import { toast } from "../lib/toasts.svelte";
  import { t } from "../lib/words";

  interface Props {
    /** Without a file, every tournament's backups are listed. */
    file?: string;
    /** What to say when there are none. */
    none?: string;
    onrestored?: () => void;
  }

  const { file, none, onrestored }: Props = $props();
  const backups = live(() => call<BackupView[]>("list_backups", { file }));
  let error = $state<string>();

  async function restore(path: string, original: string, what: string): Promise<void> {
    const result = await call<string | null>("restore_backup", {
      backup: path,
      file: file ?? original,
    });
    error = result.failure?.message;
    if (!result.ok) return;
    toast(t("backups-restored", { what }));
    if (result.value) toast(t("backups-kept", { path: result.value }), "info");
    onrestored?.();
  }
</script>

{#if backups.value?.length}
  <div class="list stack">
    <ScrollArea label={t("backups-title")}>
      <table class="table">
        <thead>
          <tr>
            {#if !file}<th>{t("backups-tournament")}</th>{/if}
            <th>{t("backups-what")}</th>
            <th>{t("backups-when")}</th>
            <th><span class="visually-hidden">{t("backups-restore")}</span></th>
          </tr>
        </thead>
        <tbody>
          {#each backups.value as { path, name, what, when, original } (path)}
            <tr>
              {#if !file}<td class="fill truncate" title={original}>{name}</td>{/if}
              <td class={{ fit: !file }}>{what}</td>
              <td class="fit muted">{when}</td>
              <td class="fit">
                <Button
                  size="small"
                  aria-label={t("backups-restore-this", { what, when })}
                  onclick={() => restore(path, original, what)}
                >
                  {t("backups-restore")}
                </Button>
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
</style>
