<!-- @component Splits the field by category, so that each class plays, and wins, by itself. -->
<script lang="ts">
  import Split from "@lucide/svelte/icons/split";
  import Button from "../components/Button.svelte";
  import Checkbox from "../components/Checkbox.svelte";
  import type { CategoryId, Setup, StagePlan } from "../lib/bindings";
  import { run } from "../lib/commands";
  import { t } from "../lib/words";
  import { inClasses } from "./plans";

  interface Props {
    setup: Setup;
    plan: StagePlan;
    onchange: (change: Partial<StagePlan>) => void;
  }

  const { setup, plan, onchange }: Props = $props();
  const choices = $derived(
    [
      ...setup.class_choices,
      ...setup.categories.filter(({ id }) => plan.classes.includes(id)),
    ].filter(({ id }, at, all) => all.findIndex((other) => other.id === id) === at),
  );

  /** Sets the classes. A class needs a category, so one is made for a tag that has none. */
  async function choose(classes: CategoryId[]): Promise<void> {
    const { categories } = setup;
    const missing = choices.filter(
      ({ id }) => classes.includes(id) && !categories.some((known) => known.id === id),
    );
    const all = [...categories, ...missing];
    if (missing.length > 0 && !(await run({ command: "set-categories", categories: all }))) return;
    onchange(inClasses(classes.length > 1 ? classes : []));
  }

  function tick(id: CategoryId, on: boolean): void {
    const others = plan.classes.filter((other) => other !== id);
    void choose(on ? [...others, id] : others);
  }
</script>

{#if plan.classes.length > 0}
  <div class="row wrap" role="group" aria-label={t("format-classes")}>
    <strong>{t("format-classes")}</strong>
    {#each choices as { id, name } (id)}
      <Checkbox label={name} checked={plan.classes.includes(id)} onchange={(on) => tick(id, on)} />
    {/each}
    <Button size="small" variant="ghost" onclick={() => choose([])}>
      {t("format-no-classes")}
    </Button>
  </div>
{:else if choices.length > 1}
  <div>
    <Button icon={Split} onclick={() => choose(choices.map(({ id }) => id))}>
      {t("format-by-category")}
    </Button>
  </div>
{/if}

<style>
  .row {
    gap: var(--space-1) var(--space-3);
  }
</style>
