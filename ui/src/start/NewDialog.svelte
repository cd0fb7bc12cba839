<script lang="ts">
  import Folder from "@lucide/svelte/icons/folder";
  import Button from "../components/Button.svelte";
  import DateField from "../components/DateField.svelte";
  import Dialog from "../components/Dialog.svelte";
  import InlineError from "../components/InlineError.svelte";
  import TextField from "../components/TextField.svelte";
  import { call } from "../lib/backend";
  import type { NewTournament } from "../lib/bindings";
  import { shell } from "../lib/shell.svelte";
  import { t } from "../lib/words";
  import PresetChoice from "./PresetChoice.svelte";

  const { close }: { close: () => void } = $props();
  // Swedish dates are written in ISO form, and in local time.
  const today = new Date().toLocaleDateString("sv-SE");
  const form: NewTournament = $state({
    name: "",
    date: today,
    place: "",
    preset: "lucia",
    folder: shell.folder,
  });
  let error = $state<string>();
  let busy = false;

  async function chooseFolder(): Promise<void> {
    form.folder = (await call<string | null>("choose_folder")).value ?? form.folder;
  }

  async function create(): Promise<void> {
    if (busy) return;
    busy = true;
    error = (await call("create_tournament", { form })).failure?.message;
    busy = false;
    if (!error) close();
  }
</script>

<Dialog title={t("start-new")} size="medium" onclose={close} onsubmit={create}>
  <TextField label={t("new-name")} bind:value={form.name} />
  <div class="pair">
    <DateField label={t("new-date")} bind:value={form.date} />
    <TextField label={t("new-place")} bind:value={form.place} />
  </div>
  <PresetChoice bind:value={form.preset} />
  <div class="row muted">
    <Folder size={16} />
    <span class="truncate" title={form.folder}>{t("new-folder", { path: form.folder })}</span>
    <Button size="small" onclick={chooseFolder}>{t("action-change")}</Button>
  </div>
  <InlineError message={error} />
  {#snippet actions()}
    <p class="grow muted small">{t("new-later")}</p>
    <Button onclick={() => close()}>{t("action-cancel")}</Button>
    <Button type="submit" variant="primary">{t("new-create")}</Button>
  {/snippet}
</Dialog>

<style>
  .pair {
    display: grid;
    grid-template-columns: 180px 1fr;
    gap: var(--space-3);
  }
</style>
