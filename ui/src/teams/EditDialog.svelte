<!-- @component Edits a team or a single player. It asks what a changed name means, and from when. -->
<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import { untrack } from "svelte";
  import Button from "../components/Button.svelte";
  import FormDialog from "../components/FormDialog.svelte";
  import Segmented from "../components/Segmented.svelte";
  import TextField from "../components/TextField.svelte";
  import type { Result } from "../lib/backend";
  import type { DoorRow } from "../lib/bindings";
  import { execute } from "../lib/commands";
  import { t } from "../lib/words";
  import { blankPlayer, members } from "./forms";
  import NameField from "./NameField.svelte";
  import PlayerDetails from "./PlayerDetails.svelte";
  import TeamFields from "./TeamFields.svelte";

  const { row, close }: { row: DoorRow; close: () => void } = $props();
  const { form: seen, entrant, people } = untrack(() => row);
  const round = entrant?.round_to_join;

  let form = $state(structuredClone(seen));
  let from = $state<number>();
  /** For each seat whose name has changed: whether somebody else has it now. */
  const replaced: Record<number, boolean | undefined> = $state({});
  const renamed = $derived(
    members(seen).flatMap(({ name: from }, seat) => {
      const to = members(form)[seat]?.name.trim();
      return people[1] && entrant?.has_lineup && to && to !== from ? [{ seat, from, to }] : [];
    }),
  );
  const third = $derived(form.third?.name.trim() ? form.third : null);
  const asksWhen = $derived(
    round && (!third !== !seen.third || renamed.some(({ seat }) => replaced[seat])),
  );

  /** A substitute does not inherit the details of the one who is replaced. */
  function answer(seat: number, substitute: boolean): void {
    const [before, now] = [members(seen)[seat], members(form)[seat]];
    replaced[seat] = substitute;
    if (!before || !now) return;
    const [was, is] = substitute ? [before, blankPlayer()] : [blankPlayer(), before];
    for (const own of ["who", "club", "rating", "birth_year", "level", "tag"] as const) {
      if (own === "who" || now[own] === was[own]) Object.assign(now, { [own]: is[own] });
    }
  }

  function send(): Promise<Result<unknown>> {
    const [player = 0, partner] = people;
    if (!partner || !entrant) {
      const command = { command: "edit-player", player, form: form.players[0] } as const;
      return execute(command, { part: "player", player, form: seen.players[0] });
    }
    const team = entrant.label.id;
    const when = (asksWhen && from) || null;
    return execute(
      { command: "edit-team", team, form: { ...form, third }, from: when, former: [] },
      { part: "team", team, form: seen },
    );
  }

  const unanswered = $derived(
    renamed.some(({ seat }) => replaced[seat] === undefined)
      ? t("players-say-which")
      : asksWhen && !from
        ? t("players-say-when")
        : undefined,
  );
</script>

<FormDialog
  title={t("teams-edit", { name: row.title })}
  size="large"
  submit={t("action-save")}
  onclose={close}
  {send}
  {unanswered}
>
  {#if people.length === 1}
    <div class="fields grid align-end">
      <TextField label={t("teams-player-name")} bind:value={form.players[0].name} />
      <PlayerDetails whose={row.title} bind:player={form.players[0]} />
      <TextField label={t("teams-tag")} bind:value={form.players[0].tag} />
    </div>
  {:else}
    <TeamFields bind:form />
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
  {#if asksWhen && round}
    <div class="row">
      <p class="grow">{t("players-from-when")}</p>
      <Segmented
        label={t("players-from-when")}
        bind:value={from}
        options={[round, round + 1].map((value) => ({
          value,
          label: t("round-n", { round: value }),
        }))}
      />
    </div>
  {/if}
</FormDialog>

<style>
  .fields {
    grid-template-columns: minmax(0, 4fr) repeat(2, minmax(0, 5fr));
  }
  p {
    overflow-wrap: anywhere;
  }
</style>
