<!-- @component The tournament's format, saved as it is changed: before round 1, and mid-event. -->
<script lang="ts">
  import InlineError from "../components/InlineError.svelte";
  import Notice from "../components/Notice.svelte";
  import NumberField from "../components/NumberField.svelte";
  import type { StagePlan, Turnout } from "../lib/bindings";
  import { useOverview } from "../lib/overview";
  import { query } from "../lib/query.svelte";
  import { t } from "../lib/words";
  import Classes from "../pairing/Classes.svelte";
  import FormatList from "../pairing/FormatList.svelte";
  import Overrun from "../pairing/Overrun.svelte";
  import { changed } from "../pairing/plans";
  import StagesEditor from "../pairing/StagesEditor.svelte";
  import { Editor } from "./editor.svelte";

  /** What to reckon with before teams have entered. */
  const USUAL_FIELD = 16;

  const overview = useOverview();
  const setup = query(() => ({ query: "setup" }));
  const saved = $derived(setup.value?.stages.map(({ plan }) => plan));
  const started = $derived(setup.value?.stages.filter((stage) => stage.paired_rounds).length ?? 0);
  let stages = $derived(saved);
  let guess = $state<number | null>(null);
  const editor = new Editor(() => JSON.stringify(saved));

  const turnout: Turnout = $derived.by(() => {
    const expected = guess ?? (overview().teams < 2 ? USUAL_FIELD : null);
    return started === 0 && expected !== null ? { expected } : "entered";
  });
  const field = query(() =>
    started === 0 && !overview().individuals
      ? { query: "formats", turnout, draft: null }
      : undefined,
  );
  const plan = query(() => stages && { query: "plan", stages, turnout });
  const undecided = $derived(field.value?.chosen === null);
  const format = $derived(undecided ? undefined : plan.value?.format);

  function draft(next: StagePlan[]): void {
    [stages, editor.error] = [next, undefined];
  }

  function save(): void {
    const sent = stages;
    if (sent) void editor.save(() => ({ command: "set-stages", stages: sent }));
  }
</script>

{#if stages && setup.value}
  <div class="stack">
    {#if field.value}
      {const { formats, teams } = $derived(field.value)}
      <div class="row lead">
        <p class="grow muted">{t(undecided ? "format-undecided" : "format-decided")}</p>
        <div class="teams">
          <NumberField
            label={t("format-expected")}
            placeholder={String(teams)}
            bind:value={guess}
          />
        </div>
      </div>
      <FormatList
        {formats}
        chosen={format}
        length={plan.value?.length}
        onchoose={(option) => {
          draft(option.stages);
          save();
        }}
      />
      {#if format}<p class="muted">{t(`format-text-${format}`)}</p>{/if}
      {#if stages.length === 1 && stages[0]}
        <Classes
          setup={setup.value}
          plan={stages[0]}
          onchange={(change) => {
            draft(changed(stages ?? [], 0, change));
            save();
          }}
        />
      {/if}
    {:else if overview().open_ended}
      <p class="muted">{t("format-open-text")}</p>
    {:else if plan.value?.length}
      {const { rounds_text: rounds, time_text: time, minutes } = $derived(plan.value.length)}
      <p class="muted">
        {minutes > 0 ? t("format-remaining", { rounds, time }) : t("format-all-played", { rounds })}
      </p>
    {/if}
    <StagesEditor {stages} setup={setup.value} {started} ondraft={draft} oncommit={save} />
    {#if started === 0 && !undecided}<Overrun
        field={field.value}
        length={plan.value?.length}
      />{/if}
    {#if editor.error}
      <InlineError message={editor.error} />
    {:else if plan.value?.problem && !plan.value.refusal && plan.value.length?.minutes !== 0}
      <Notice tone="warning">{plan.value.problem}</Notice>
    {/if}
  </div>
{/if}

<style>
  .lead {
    align-items: end;
    gap: var(--space-5);
  }
  .teams {
    width: 130px;
  }
</style>
