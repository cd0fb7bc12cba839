<script lang="ts">
  import InlineError from "../components/InlineError.svelte";
  import NumberField from "../components/NumberField.svelte";
  import type { MatchPoints, Setup } from "../lib/bindings";
  import { t } from "../lib/words";
  import { Editor } from "./editor.svelte";

  const { setup }: { setup: Setup } = $props();
  const { settings } = $derived(setup);
  const editor = new Editor(() => JSON.stringify(settings.points));
  const outcomes = ["win", "draw", "loss"] as const;

  /** The three are checked together, so one that is refused alone waits here for the others. */
  let draft = $state.raw<Partial<MatchPoints>>({});

  async function setPoints(outcome: keyof MatchPoints, points: number | null): Promise<void> {
    const sent = (draft = { ...draft, [outcome]: points });
    const saved = await editor.set({ setting: "points", value: { ...settings.points, ...sent } });
    if (saved.ok && draft === sent) draft = {};
  }
</script>

<div class="columns" oninput={() => (editor.error = undefined)}>
  {#each outcomes as outcome (outcome)}
    <NumberField
      label={t(`settings-points-${outcome}`)}
      halves
      required
      value={draft[outcome] ?? settings.points[outcome]}
      onchange={(points) => setPoints(outcome, points)}
    />
  {/each}
</div>
<InlineError message={editor.error} />
