<!-- @component The fields of one stage. -->
<script lang="ts">
  import Minus from "@lucide/svelte/icons/minus";
  import Plus from "@lucide/svelte/icons/plus";
  import Button from "../components/Button.svelte";
  import Checkbox from "../components/Checkbox.svelte";
  import NumberField from "../components/NumberField.svelte";
  import Select from "../components/Select.svelte";
  import type { StagePlan } from "../lib/bindings";
  import { t } from "../lib/words";
  import { hasOwnRounds, SYSTEMS } from "./plans";

  interface Props {
    plan: StagePlan;
    first: boolean;
    /** A round of it is paired, which fixes who plays what. */
    started: boolean;
    /** A later stage has started too. */
    over: boolean;
    /** Called as a figure is typed. */
    ondraft: (change: Partial<StagePlan>) => void;
    /** Called when a change is complete. */
    oncommit: () => void;
  }

  const { plan, first, started, over, ondraft, oncommit }: Props = $props();

  function set(change: Partial<StagePlan>): void {
    ondraft(change);
    oncommit();
  }

  function resize(at: number, teams: number | null): void {
    ondraft({ finals: plan.finals.map((size, index) => (index === at ? (teams ?? size) : size)) });
  }

  function finalLabel(index: number): string {
    const group = String.fromCharCode("A".charCodeAt(0) + index);
    return plan.finals.length > 1 ? t("format-final-teams", { group }) : t("format-stage-teams");
  }
</script>

<div class="fields">
  <div class="system">
    <Select
      label={t("format-system")}
      value={plan.system}
      options={SYSTEMS.map((value) => ({ value, label: t(`system-${value}`) }))}
      disabled={started}
      onchange={(system) => set({ system, tiebreaks: null })}
    />
  </div>
  {#if hasOwnRounds(plan)}
    <NumberField
      label={t("format-round-count")}
      placeholder={t("format-automatic")}
      required={started}
      disabled={over}
      bind:value={() => plan.rounds, (rounds) => ondraft({ rounds })}
      onchange={oncommit}
    />
  {/if}
  {#if first}
    <NumberField
      label={t("format-groups")}
      required
      disabled={started}
      bind:value={() => plan.groups, (groups) => ondraft({ groups: groups ?? 1 })}
      onchange={oncommit}
    />
  {/if}
  <NumberField
    label={t("format-target")}
    placeholder={t("format-usual-target")}
    disabled={started}
    bind:value={() => plan.target, (target) => ondraft({ target })}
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
</div>
{#if plan.system === "knockout" || (!first && !started)}
  <div class="row">
    {#if plan.system === "knockout"}
      <Checkbox
        label={t("knockout-bronze")}
        checked={plan.bronze}
        disabled={over}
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
          {t("format-drop-final")}
        </Button>
      {/if}
      <Button
        size="small"
        variant="ghost"
        icon={Plus}
        onclick={() => set({ finals: [...plan.finals, ...plan.finals.slice(-1)] })}
      >
        {t("format-add-final")}
      </Button>
    {/if}
  </div>
{/if}

<style>
  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(92px, 1fr));
    align-items: start;
    gap: var(--space-2);
  }
  .system {
    grid-column: span 2;
  }
</style>
