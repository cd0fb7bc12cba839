<!-- @component The evening's breaks, each saved as it is added or changed. -->
<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import Trash from "@lucide/svelte/icons/trash-2";
  import Button from "../components/Button.svelte";
  import InlineError from "../components/InlineError.svelte";
  import NumberField from "../components/NumberField.svelte";
  import type { Break, Setup } from "../lib/bindings";
  import { query } from "../lib/query.svelte";
  import { t } from "../lib/words";
  import { Editor } from "./editor.svelte";

  const { setup }: { setup: Setup } = $props();
  const { breaks } = $derived(setup.settings);
  const timetable = query(() => ({ query: "timetable" }));
  const suggested = $derived(timetable.value?.suggested_break);
  const editor = new Editor(() => JSON.stringify(breaks));

  /** The rows' rounds as they last stood, since saving sorts the breaks under the user's hands. */
  let order = $state.raw<number[]>([]);
  const rank = ({ after }: Break): number =>
    order.includes(after) ? order.indexOf(after) : order.length;
  const rows = $derived([...breaks].sort((a, b) => rank(a) - rank(b)));

  function save(change: (saved: Break[]) => Break[]): void {
    void editor.save(({ settings }) => ({
      command: "set",
      settings: [{ setting: "breaks", value: change(settings.breaks) }],
    }));
  }

  function edit(after: number, field: keyof Break, value: number | null): void {
    if (value === null) return;
    if (field === "after" && rows.every((row) => row.after !== value))
      order = rows.flatMap((row) => (row.after === after ? [after, value] : [row.after]));
    save((saved) => saved.map((one) => (one.after === after ? { ...one, [field]: value } : one)));
  }
</script>

<!-- By position, so that a row keeps the focus when its round is changed. -->
{#each rows as { after, minutes }, index (index)}
  <div class="columns" role="group" aria-label={t("breaks-one", { round: after })}>
    <NumberField
      label={t("breaks-after")}
      required
      value={after}
      onchange={(value) => edit(after, "after", value)}
    />
    <NumberField
      label={t("breaks-minutes")}
      required
      value={minutes}
      onchange={(value) => edit(after, "minutes", value)}
    />
    <div class="remove">
      <Button
        icon={Trash}
        label={t("breaks-remove", { round: after })}
        onclick={() => save((saved) => saved.filter((one) => one.after !== after))}
      />
    </div>
  </div>
{/each}
<InlineError message={editor.error} />
{#if suggested}
  <div>
    <Button size="small" icon={Plus} onclick={() => save((saved) => [...saved, suggested])}>
      {t("breaks-add")}
    </Button>
  </div>
{/if}

<style>
  .remove {
    align-self: end;
  }
</style>
