<!-- @component Announces that a team will miss a round, or takes that back. -->
<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import Button from "../components/Button.svelte";
  import Dialog from "../components/Dialog.svelte";
  import InlineError from "../components/InlineError.svelte";
  import Select from "../components/Select.svelte";
  import type { AbsenceRound, Award, TeamForm, TeamLabel } from "../lib/bindings";
  import { execute } from "../lib/commands";
  import { t } from "../lib/words";

  interface Props {
    label: TeamLabel;
    form: TeamForm;
    /** The rounds that an absence can be announced for. */
    rounds: AbsenceRound[];
    /** The team's absences that can still be taken back. */
    announced: [number, Award][];
    close: () => void;
  }

  const { label, form, rounds, announced, close }: Props = $props();
  let chosen = $derived(rounds[0]);
  let wanted = $state<Award>("nothing");
  const award = $derived(chosen?.draw ? wanted : "nothing");
  let error = $state<string>();

  const worth = (value: Award): string =>
    t(value === "draw" ? "teams-absence-draw" : "teams-absence-nothing");
  const options = $derived(
    (["nothing", "draw"] as const).map((value) => ({ value, label: worth(value) })),
  );

  async function set(round: number, award: Award | null): Promise<void> {
    const team = label.id;
    const result = await execute(
      { command: "set-absence", team, round, award },
      { part: "team", team, form },
    );
    error = result.failure?.message;
    if (result.ok) close();
  }
</script>

<Dialog
  title={t("teams-absence-title", { name: label.name })}
  onclose={close}
  oninput={() => (error = undefined)}
  onsubmit={() => chosen && set(chosen.round, award)}
>
  {#if chosen}
    <div class="fields grid gap-3 align-end">
      <Select
        label={t("word-round")}
        options={rounds.map((value) => ({ value, label: String(value.round) }))}
        bind:value={chosen}
      />
      {#if chosen.draw}
        <Select label={t("teams-absence-worth")} {options} bind:value={wanted} />
      {:else}
        <p class="muted">
          {t(chosen.walkover ? "teams-absence-walkover" : "teams-absence-nothing")}
        </p>
      {/if}
    </div>
  {/if}
  <InlineError message={error} />
  {#each announced as [round, award] (round)}
    {const lost = $derived(rounds.some((each) => each.round === round && each.walkover))}
    <div class="row">
      <span class="grow">
        {t("round-n", { round })}
        <span class="muted">· {lost ? t("teams-absence-lost") : worth(award)}</span>
      </span>
      <Button
        size="small"
        icon={X}
        label={t("teams-absence-cancel", { round })}
        onclick={() => set(round, null)}
      />
    </div>
  {/each}
  {#snippet actions()}
    <Button onclick={() => close()}>{t("action-cancel")}</Button>
    {#if chosen}<Button type="submit" variant="primary">{t("teams-absence-submit")}</Button>{/if}
  {/snippet}
</Dialog>

<style>
  .fields {
    grid-template-columns: 110px 1fr;
  }
</style>
