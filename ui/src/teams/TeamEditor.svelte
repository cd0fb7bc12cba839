<!-- @component Edits a team, or a player who has entered alone. It asks what a changed name means. -->
<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import Button from "../components/Button.svelte";
  import Segmented from "../components/Segmented.svelte";
  import TextField from "../components/TextField.svelte";
  import type { TeamForm, TeamView } from "../lib/bindings";
  import { execute } from "../lib/commands";
  import { useOverview } from "../lib/overview";
  import { t } from "../lib/words";
  import type { Edit } from "./edits.svelte";
  import { blankPlayer, members } from "./forms";
  import InlineEditor from "./InlineEditor.svelte";
  import NameField from "./NameField.svelte";
  import PlayerDetails from "./PlayerDetails.svelte";
  import TeamFields from "./TeamFields.svelte";

  const { view, edit, close }: { view: TeamView; edit: Edit<TeamForm>; close: () => void } =
    $props();
  const overview = useOverview();
  const { form, seen } = $derived(edit);
  /** For each seat whose name has changed: whether somebody else has it now. */
  const replaced: Record<number, boolean | undefined> = $state({});

  const renamed = $derived(
    members(seen).flatMap(({ name: from }, seat) => {
      const to = members(form)[seat]?.name.trim();
      return view.has_lineup && to && to !== from ? [{ seat, from, to }] : [];
    }),
  );

  /** A substitute does not inherit a rating or a birth year. */
  function answer(seat: number, substitute: boolean): void {
    const [before, now] = [members(seen)[seat], members(form)[seat]];
    replaced[seat] = substitute;
    if (!before || !now) return;
    for (const detail of ["rating", "birth_year"] as const) {
      if (!substitute) now[detail] ??= before[detail];
      else if (now[detail] === before[detail]) now[detail] = null;
    }
  }

  async function save(): Promise<string | undefined> {
    if (renamed.some(({ seat }) => replaced[seat] === undefined)) return t("players-say-which");
    const team = view.label.id;
    const seats = renamed.map(({ seat }) => seat).filter((seat) => replaced[seat]);
    const sent = { ...form, third: form.third?.name.trim() ? form.third : null };
    const command = { command: "edit-team", team, form: sent, seats } as const;
    return (await execute(command, { part: "team", team, form: seen })).failure?.message;
  }
</script>

<InlineEditor label={t("teams-edit", { name: edit.name })} {save} {close}>
  {#if overview().individuals}
    <div class="fields grid align-end">
      <TextField label={t("teams-player-name")} bind:value={form.players[0].name} />
      <PlayerDetails whose={edit.name} bind:player={form.players[0]} />
      <TextField label={t("teams-tag")} bind:value={form.tag} />
    </div>
  {:else}
    <TeamFields bind:form={() => form, (typed) => Object.assign(form, typed)} detailed />
    {#if form.third}
      {const whose = t("teams-player", { number: 3 })}
      <div class="fields grid align-end">
        <NameField
          label={whose}
          placeholder={t("players-no-third")}
          completes={!seen.third}
          bind:player={form.third}
        />
        <PlayerDetails {whose} bind:player={form.third} />
      </div>
    {:else}
      <div>
        <Button
          size="small"
          variant="ghost"
          icon={Plus}
          onclick={() => (form.third = blankPlayer())}
        >
          {t("players-add-third")}
        </Button>
      </div>
    {/if}
  {/if}
  {#each renamed as { seat, from, to } (seat)}
    {const question = $derived(t("players-renamed", { from, to }))}
    <div class="row">
      <p class="grow">{question}</p>
      <Segmented
        label={question}
        value={replaced[seat]}
        onchange={(substitute) => answer(seat, substitute === true)}
        options={[
          { value: true, label: t("players-substitute") },
          { value: false, label: t("players-spelling") },
        ]}
      />
    </div>
  {/each}
</InlineEditor>

<style>
  .fields {
    grid-template-columns: minmax(0, 4fr) repeat(2, minmax(0, 5fr));
  }
  p {
    overflow-wrap: anywhere;
  }
</style>
