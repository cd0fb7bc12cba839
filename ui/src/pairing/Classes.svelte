<!-- @component Splits the field by category, so that each class plays, and wins, by itself. -->
<script lang="ts">
  import Split from "@lucide/svelte/icons/split";
  import Button from "../components/Button.svelte";
  import Checkbox from "../components/Checkbox.svelte";
  import type { Setup, StagePlan } from "../lib/bindings";
  import { run } from "../lib/commands";
  import { t } from "../lib/words";
  import { inClasses } from "./plans";

  interface Props {
    setup: Setup;
    plan: StagePlan;
    onchange: (change: Partial<StagePlan>) => void;
  }

  const { setup, plan, onchange }: Props = $props();
  const names = $derived(setup.class_choices.map(({ name }) => name));

  /** Sets the classes. A class needs a category, so one is made for a tag that has none. */
  async function choose(classes: string[]): Promise<void> {
    const { categories, class_choices } = setup;
    const missing = class_choices.filter(
      ({ name }) => classes.includes(name) && !categories.some((known) => known.name === name),
    );
    const all = [...categories, ...missing];
    if (missing.length > 0 && !(await run({ command: "set-categories", categories: all }))) return;
    onchange(inClasses(classes.length > 1 ? classes : []));
  }

  function tick(name: string, on: boolean): void {
    const others = plan.classes.filter((other) => other !== name);
    void choose(on ? [...others, name] : others);
  }
</script>

{#if plan.classes.length > 0}
  <div class="row wrap" role="group" aria-label={t("format-classes")}>
    <strong>{t("format-classes")}</strong>
    {#each new Set([...names, ...plan.classes]) as name (name)}
      <Checkbox
        label={name}
        checked={plan.classes.includes(name)}
        onchange={(on) => tick(name, on)}
      />
    {/each}
    <Button size="small" variant="ghost" onclick={() => choose([])}>
      {t("format-no-classes")}
    </Button>
  </div>
{:else if names.length > 1}
  <div><Button icon={Split} onclick={() => choose(names)}>{t("format-by-category")}</Button></div>
{/if}

<style>
  .row {
    gap: var(--space-1) var(--space-3);
  }
</style>
