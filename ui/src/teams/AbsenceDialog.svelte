<!-- @component Announces that a team will miss a round, or takes that back. -->
<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import Button from "../components/Button.svelte";
  import Dialog from "../components/Dialog.svelte";
  import InlineError from "../components/InlineError.svelte";
  import NumberField from "../components/NumberField.svelte";
  import Select from "../components/Select.svelte";
  import type { Award, TeamView } from "../lib/bindings";
  import { execute } from "../lib/commands";
  import { t } from "../lib/words";

  interface Props {
    view: TeamView;
    /** The first round that is not paired. */
    next: number;
    close: () => void;
  }

  const { view, next, close }: Props = $props();
  let round = $derived<number | null>(next);
  let award = $state<Award>("nothing");
  let error = $state<string>();

  const worth = (value: Award): string =>
    t(value === "draw" ? "teams-absence-draw" : "teams-absence-nothing");
  const options = $derived(
    (["nothing", "draw"] as const).map((value) => ({ value, label: worth(value) })),
  );

  async function set(round: number, award: Award | null): Promise<void> {
    const result = await execute({ command: "set-absence", team: view.label.id, round, award });
    error = result.failure?.message;
    if (result.ok) close();
  }
</script>

<Dialog
  title={t("teams-absence-title", { name: view.label.name })}
  onclose={close}
  onsubmit={() => set(round ?? next, award)}
>
  <div class="fields">
    <NumberField label={t("word-round")} required bind:value={round} />
    <Select label={t("teams-absence-worth")} {options} bind:value={award} />
  </div>
  <InlineError message={error} />
  {#each view.absences.filter(([round]) => round >= next) as [round, award] (round)}
    <div class="row">
      <span class="grow">
        {t("round-n", { round })} <span class="muted">· {worth(award)}</span>
      </span>
      <Button
        variant="ghost"
        size="small"
        icon={X}
        label={t("teams-absence-cancel", { round })}
        onclick={() => set(round, null)}
      />
    </div>
  {/each}
  {#snippet actions()}
    <Button onclick={() => close()}>{t("action-cancel")}</Button>
    <Button type="submit" variant="primary">{t("teams-absence-submit")}</Button>
  {/snippet}
</Dialog>

<style>
  .fields {
    display: grid;
    grid-template-columns: 1fr 3fr;
    gap: var(--space-3);
  }
</style>
