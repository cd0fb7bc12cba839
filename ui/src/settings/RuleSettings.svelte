<script lang="ts">
  import InlineError from "../components/InlineError.svelte";
  import NumberField from "../components/NumberField.svelte";
  import Select from "../components/Select.svelte";
  import type { IllegalMove, RuleSet, Setup, TwoFlags } from "../lib/bindings";
  import { t } from "../lib/words";
  import PresetChoice from "../start/PresetChoice.svelte";
  import { Editor } from "./editor.svelte";
  import Section from "./Section.svelte";

  const { setup }: { setup: Setup } = $props();
  const { rules } = $derived(setup.settings);
  const editor = new Editor();
  const twoFlags: TwoFlags[] = ["leader-wins", "draw"];
  const illegalMoves: IllegalMove[] = ["offenders-choose", "opponents-choose"];

  function set(field: keyof RuleSet, changes?: Partial<RuleSet>): void {
    void editor.save(field, ({ settings }) => ({
      command: "set-settings",
      settings: { ...settings, rules: { ...settings.rules, ...changes } },
    }));
  }
</script>

<Section
  title={t("settings-rules")}
  text={t("settings-rules-text")}
  locked={setup.started && t("refusal-rules-locked")}
>
  <PresetChoice
    hideLabel
    value={rules.preset}
    onchange={(chosen) =>
      set(
        "preset",
        setup.presets.find(({ preset }) => preset === chosen),
      )}
  />
  <InlineError message={editor.errors.preset} />
  <div class="columns">
    <NumberField
      label={t("settings-target")}
      hint={t("settings-target-hint")}
      required
      value={rules.target}
      error={editor.errors.target}
      onchange={(target) => target !== null && set("target", { target })}
    />
    <NumberField
      label={t("settings-minutes")}
      hint={t("settings-minutes-hint")}
      required
      value={rules.minutes}
      error={editor.errors.minutes}
      onchange={(minutes) => minutes !== null && set("minutes", { minutes })}
    />
  </div>
  <div class="columns">
    <Select
      label={t("settings-two-flags")}
      value={rules.two_flags}
      options={twoFlags.map((value) => ({ value, label: t(`settings-two-flags-${value}`) }))}
      error={editor.errors.two_flags}
      onchange={(two_flags) => set("two_flags", { two_flags })}
    />
    <Select
      label={t("settings-illegal-move")}
      value={rules.illegal_move}
      options={illegalMoves.map((value) => ({ value, label: t(`settings-illegal-move-${value}`) }))}
      error={editor.errors.illegal_move}
      onchange={(illegal_move) => set("illegal_move", { illegal_move })}
    />
  </div>
</Section>
