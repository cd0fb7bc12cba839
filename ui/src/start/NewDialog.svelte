<script lang="ts">
  import DateField from "../components/DateField.svelte";
  import FormDialog from "../components/FormDialog.svelte";
  import NumberField from "../components/NumberField.svelte";
  import TextField from "../components/TextField.svelte";
  import { call, type Result } from "../lib/backend";
  import type { NewTournament } from "../lib/bindings";
  import { shell } from "../lib/shell.svelte";
  import { t, today } from "../lib/words";
  import FolderChoice from "./FolderChoice.svelte";
  import MatchFormChoice from "./MatchFormChoice.svelte";
  import PartnersChoice from "./PartnersChoice.svelte";
  import PresetChoice from "./PresetChoice.svelte";

  const { close }: { close: () => void } = $props();
  const form: NewTournament = $state({
    name: "",
    date: today(),
    place: "",
    preset: "lucia",
    rotating: false,
    target: null,
    games: 4,
    folder: shell.folder,
  });
  let byGames = $state(false);

  function create(): Promise<Result<unknown>> {
    const length = byGames ? { target: null } : { games: null };
    return call("create_tournament", { form: { ...form, ...length } });
  }
</script>

<FormDialog
  title={t("start-new")}
  size="medium"
  onclose={close}
  submit={t("new-create")}
  send={create}
>
  <TextField label={t("new-name")} bind:value={form.name} />
  <div class="pair">
    <DateField label={t("new-date")} bind:value={form.date} />
    <TextField label={t("new-place")} bind:value={form.place} />
  </div>
  <PresetChoice {byGames} bind:value={form.preset} />
  <div class="kind">
    <PartnersChoice bind:rotating={form.rotating} />
    <MatchFormChoice bind:byGames />
    {#if byGames}
      <NumberField label={t("new-games")} required bind:value={form.games} />
    {:else}
      <NumberField
        label={t("settings-target")}
        placeholder={t("new-target-by-rules")}
        bind:value={form.target}
      />
    {/if}
  </div>
  <FolderChoice bind:folder={form.folder} />
  {#snippet actions()}<p class="grow muted small">{t("new-later")}</p>{/snippet}
</FormDialog>

<style>
  .pair {
    display: grid;
    grid-template-columns: 180px 1fr;
    gap: var(--space-3);
  }
  .kind {
    display: grid;
    grid-template-columns: 180px 1fr 110px;
    gap: var(--space-3);
  }
</style>
