<!-- @component The choices that the sheet has: its round, its category, and its variants. -->
<script lang="ts">
  import Checkbox from "../components/Checkbox.svelte";
  import Segmented from "../components/Segmented.svelte";
  import Select from "../components/Select.svelte";
  import type { Selection, SheetChoices } from "../lib/bindings";
  import { setPreferences, shell } from "../lib/shell.svelte";
  import { t } from "../lib/words";
  import { optionsOf, type Printable } from "./sheets";

  interface Props {
    sheet: Printable;
    choices: SheetChoices;
    selection: Selection;
    onchange: (changes: Selection) => void;
  }

  const { sheet, choices, selection, onchange }: Props = $props();
  const offers = $derived({ ...optionsOf(sheet, choices) });
  /** The sheet applies to no round, as a bracket without a knockout, so no round is offered. */
  const lacking = $derived(
    offers.rounds === "paired" && choices.sheets.some((one) => one.sheet === sheet && !one.applies),
  );
  const variant = $derived(offers.variant);
  const inPlay = $derived(choices.paired_rounds > choices.complete_rounds);
  const latest = $derived(
    offers.rounds === "complete" ? choices.complete_rounds : choices.paired_rounds,
  );
  const rounds = $derived.by(() => {
    const id = offers.rounds === "complete" ? "print-after-round" : "round-n";
    const numbers = Array.from({ length: latest }, (_, index) => latest - index);
    const past = numbers.map((round) => ({ value: round, label: t(id, { round }) }));
    if (offers.rounds !== "complete" || !inPlay) return past;
    const before = latest === 0 ? [{ value: 0, label: t("print-before-start") }] : [];
    const round = choices.paired_rounds;
    return [{ value: round, label: t("print-during-round", { round }) }, ...past, ...before];
  });
  const categories = $derived([
    { value: null, label: t("print-all-teams") },
    ...choices.categories.map((name) => ({ value: name, label: name })),
  ]);

  /** The latest round is left unnamed, so that the sheet follows when another is paired. */
  function chooseRound(round: number): void {
    onchange({ round: round < latest ? round : null, live: round > latest });
  }
</script>

{#if offers.rounds && rounds.length > 1 && !selection.blank && !lacking}
  <Select
    label={t("word-round")}
    hideLabel
    value={selection.live ? choices.paired_rounds : (selection.round ?? latest)}
    options={rounds}
    onchange={chooseRound}
  />
{/if}
{#if offers.category && choices.categories.length > 0}
  <div class="category">
    <Select
      label={t("column-category")}
      hideLabel
      value={selection.category ?? null}
      options={categories}
      onchange={(category) => onchange({ category })}
    />
  </div>
{/if}
{#if sheet === "slips"}
  <Segmented
    label={t("print-slip-kind")}
    value={shell.preferences.detailed_slips}
    options={[
      { value: false, label: t("print-slip-plain") },
      { value: true, label: t("print-slip-detailed") },
    ]}
    onchange={(detailed_slips) => setPreferences({ detailed_slips })}
  />
{/if}
{#if variant}
  <Checkbox
    label={t(`print-${variant}`)}
    checked={selection[variant] ?? false}
    onchange={(checked) => onchange({ [variant]: checked })}
  />
{/if}

<style>
  .category {
    max-width: 180px;
  }
</style>
