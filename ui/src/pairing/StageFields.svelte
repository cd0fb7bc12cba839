<!-- @component The fields of one stage. -->
<script lang="ts">
  import Minus from "@lucide/svelte/icons/minus";
  import Plus from "@lucide/svelte/icons/plus";
  import Button from "../components/Button.svelte";
  import Checkbox from "../components/Checkbox.svelte";
  import NumberField from "../components/NumberField.svelte";
  import Select from "../components/Select.svelte";
  import type { Aim, Setup, StagePlan } from "../lib/bindings";
  import { t } from "../lib/words";
  import LengthFields from "./LengthFields.svelte";
  import { systemOf } from "./plans";

  interface Props {
    plan: StagePlan;
    /** The stage's index. */
    stage: number;
    setup: Setup;
    /** A round of the stage is paired, which locks its system, groups and match form. */
    started: boolean;
    /** A later stage has started too. */
    over: boolean;
    /** Called as a figure is typed. */
    ondraft: (change: Partial<StagePlan>) => void;
    /** Called when a change is complete. */
    oncommit: () => void;
  }

  const { plan, stage, setup, started, over, ondraft, oncommit }: Props = $props();
  const first = $derived(stage === 0);
  const offers = $derived(systemOf(setup, plan));

  // Fixed or rotating partners is a choice of its own, since it makes or dissolves the teams.
  const systems = $derived(
    setup.systems.filter((each) => each.individuals === offers?.individuals),
  );
  const { rules } = $derived(setup.settings);
  const aims: Aim[] = ["mix", "even"];

  function set(change: Partial<StagePlan>): void {
    ondraft(change);
    oncommit();
  }

  function resize(at: number, teams: number | null): void {
    ondraft({ finals: plan.finals.map((size, index) => (index === at ? (teams ?? size) : size)) });
  }

  const letter = (index: number): string => String.fromCharCode("A".charCodeAt(0) + index);

  function finalLabel(index: number): string {
    const group = letter(index);
    return plan.finals.length > 1 ? t("format-final-teams", { group }) : t("format-stage-teams");
  }
</script>

<div class="fields grid align-start">
  <div class="system">
    {#if offers?.individuals}
      <Select
        label={t("format-aim")}
        value={plan.aim}
        options={aims.map((value) => ({ value, label: t(`format-aim-${value}`) }))}
        onchange={(aim) => set({ aim })}
      />
    {:else}
      <Select
        label={t("format-system")}
        value={plan.system}
        options={systems.map(({ system, name }) => ({ value: system, label: name }))}
        disabled={started}
        onchange={(system) => set({ system })}
      />
    {/if}
  </div>
  {#if offers?.own_rounds}
    <NumberField
      label={t("format-round-count")}
      placeholder={t(offers.individuals ? "format-open-ended" : "format-automatic")}
      required={started && !offers.individuals}
      disabled={over}
      bind:value={() => plan.rounds, (rounds) => ondraft({ rounds })}
      onchange={oncommit}
    />
  {/if}
  {#if first && !offers?.individuals && plan.classes.length === 0}
    <NumberField
      label={t("format-groups")}
      required
      disabled={started}
      bind:value={() => plan.groups, (groups) => ondraft({ groups: groups ?? 1 })}
      onchange={oncommit}
    />
  {/if}
  <LengthFields
    {plan}
    {rules}
    target={!offers?.individuals}
    disabled={started}
    {ondraft}
    onchange={oncommit}
  />
  {#each plan.finals as size, index (index)}
    <NumberField
      label={finalLabel(index)}
      required
      disabled={started}
      bind:value={() => size, (teams) => resize(index, teams)}
      onchange={oncommit}
    />
  {/each}
  {#if offers?.bronze}
    {const disabled = $derived(setup.stages[stage]?.final_paired)}
    <LengthFields final {plan} {rules} {disabled} {ondraft} onchange={oncommit} />
  {/if}
</div>
{#if offers?.bronze || (!first && !started)}
  <div class="row">
    {#if offers?.bronze}
      <Checkbox
        label={t("knockout-bronze")}
        checked={plan.bronze}
        disabled={setup.stages[stage]?.bronze_settled}
        onchange={(bronze) => set({ bronze })}
      />
    {/if}
    <span class="grow"></span>
    {#if !first && !started}
      {#if plan.finals.length > 1}
        <Button
          size="small"
          variant="ghost"
          icon={Minus}
          onclick={() => set({ finals: plan.finals.slice(0, -1) })}
        >
          {t("format-drop-final", { group: letter(plan.finals.length - 1) })}
        </Button>
      {/if}
      <Button
        size="small"
        variant="ghost"
        icon={Plus}
        onclick={() => set({ finals: [...plan.finals, ...plan.finals.slice(-1)] })}
      >
        {t("format-add-final", { group: letter(plan.finals.length) })}
      </Button>
    {/if}
  </div>
{/if}

<style>
  .fields {
    grid-template-columns: repeat(auto-fill, minmax(92px, 1fr));
  }
  .system {
    grid-column: span 2;
  }
</style>
