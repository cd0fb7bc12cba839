<!-- @component How long a stage's matches are, or else its final, where that differs from the rules. -->
<script lang="ts">
  import NumberField from "../components/NumberField.svelte";
  import type { RuleSet, StagePlan } from "../lib/bindings";
  import { t } from "../lib/words";

  interface Props {
    plan: StagePlan;
    rules: RuleSet;
    final?: boolean;
    /** A target can be set too, and not only a number of games. */
    target?: boolean;
    disabled?: boolean;
    ondraft: (change: Partial<StagePlan>) => void;
    onchange?: () => void;
  }

  const { plan, rules, final = false, target = true, ondraft, ...field }: Props = $props();

  const key = $derived(final ? "final_form" : "form");
  const usual = $derived((final && plan.form) || rules.form);
</script>

{#snippet length(code: "games" | "target")}
  <NumberField
    {...field}
    label={final ? t(`format-final-${code}`) : t(`format-${code}`)}
    placeholder={plan[key] === null && usual.code === code ? String(usual.length) : ""}
    bind:value={
      () => (plan[key]?.code === code ? plan[key].length : null),
      (length) => ondraft({ [key]: length === null ? null : { code, length } })
    }
  />
{/snippet}

{#if usual.code === "games" || plan[key]?.code === "games"}{@render length("games")}{/if}
{#if target}{@render length("target")}{/if}
{#if final}
  <NumberField
    {...field}
    label={t("format-final-minutes")}
    placeholder={String(rules.minutes)}
    bind:value={() => plan.final_minutes, (final_minutes) => ondraft({ final_minutes })}
  />
{/if}
