<script lang="ts">
  import Copy from "@lucide/svelte/icons/copy";
  import Button from "../components/Button.svelte";
  import InlineError from "../components/InlineError.svelte";
  import { actions } from "../frame/actions";
  import { call, callOrToast } from "../lib/backend";
  import { openDialog } from "../lib/dialogs";
  import { live } from "../lib/query.svelte";
  import { shell } from "../lib/shell.svelte";
  import { toast } from "../lib/toasts.svelte";
  import { t } from "../lib/words";
  import BackupList from "../start/BackupList.svelte";
  import DeleteDialog from "./DeleteDialog.svelte";
  import Section from "./Section.svelte";

  let error = $state<string>();
  const places = live(() => call("backup_places"));
  const [own, second] = $derived(places.value ?? []);

  async function choose(command: "choose_second_place" | "drop_second_place"): Promise<void> {
    error = (await call(command)).failure?.message;
    await places.refresh();
  }

  async function remove(): Promise<void> {
    const view = await callOrToast("delete_tournament", { for_good: false });
    if (!view || !(await openDialog(DeleteDialog, { view }))) return;
    const done = await callOrToast("delete_tournament", { for_good: true });
    if (done) toast(done.summary);
  }
</script>

<Section title={t("settings-file")} text={t("settings-file-text")}>
  <div class="row">
    <p class="grow">{shell.file}</p>
    <Button icon={Copy} onclick={actions["save-copy"]}>{t("menu-save-copy")}</Button>
    <Button variant="ghost" onclick={remove}>{t("delete-tournament")}</Button>
  </div>
</Section>
<Section title={t("backups-title")} text={t("settings-backups-text")}>
  <BackupList file={shell.file ?? undefined} />
  {#if own}<p class="muted small">{t("new-folder", { path: own })}</p>{/if}
</Section>
<Section title={t("settings-second-place")} text={t("settings-second-place-text")}>
  <div class="row">
    <p class={["grow", { muted: !second }]}>{second ?? t("settings-second-place-none")}</p>
    {#if second}
      <Button variant="ghost" onclick={() => choose("drop_second_place")}>
        {t("action-remove")}
      </Button>
    {/if}
    <Button onclick={() => choose("choose_second_place")}>
      {t("settings-second-place-choose")}
    </Button>
  </div>
  <InlineError message={error} />
</Section>

<style>
  p {
    overflow-wrap: anywhere;
  }
</style>
