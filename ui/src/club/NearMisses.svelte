<!-- @component Asks, one pair at a time, whether two names are one person. Each answer can be undone. -->
<script lang="ts" module>
  export interface Answer {
    how: "correct_spelling" | "tell_apart";
    correction: Correction;
  }
</script>

<script lang="ts">
  import Undo from "@lucide/svelte/icons/undo-2";
  import UserCheck from "@lucide/svelte/icons/user-check";
  import Button from "../components/Button.svelte";
  import Menu from "../components/Menu.svelte";
  import Notice from "../components/Notice.svelte";
  import { call } from "../lib/backend";
  import type { Correction, NearMiss } from "../lib/bindings";
  import { oneAtATime } from "../lib/double-clicks";
  import { overrideAction } from "../lib/shortcuts.svelte";
  import { t } from "../lib/words";

  interface Props {
    misses: NearMiss[];
    /** The answers, oldest first. The screen keeps them, so that they outlast a change of tab. */
    answers: Answer[];
  }

  let { misses, answers = $bindable() }: Props = $props();
  let skipped = $state(0);
  const at = $derived(skipped % Math.max(misses.length, 1));
  const miss = $derived(misses[at]);
  const latest = $derived(answers.at(-1));
  let error = $state<string>();

  const send = oneAtATime(async (answer: Answer, undo: boolean = false) => {
    const { how, correction } = answer;
    const { failure } = await call(how, { correction, undo });
    error = failure?.message;
    if (!failure) answers = undo ? answers.slice(0, -1) : [...answers, answer];
  });

  // On this screen Undo takes back the latest answer, and not the open tournament's latest change.
  overrideAction("undo", () => latest && (() => send(latest, true)));

  function told({ how, correction: { from, to, places } }: Answer): string {
    const count = new Set(places.map(({ file }) => file)).size;
    if (how === "tell_apart") return t("club-told-apart", { from, to });
    return t("club-corrected", { from, to, count });
  }
</script>

{#if latest}
  <div role="status">
    <Notice tone="success">
      {told(latest)}
      {#snippet actions()}
        <Button size="small" icon={Undo} onclick={() => send(latest, true)}>
          {t("menu-undo")}
        </Button>
      {/snippet}
    </Notice>
  </div>
{/if}
{#if error}<Notice tone="error">{error}</Notice>{/if}
{#if miss}
  {const [likely, other] = $derived(miss.corrections)}
  <Notice tone="warning">
    {miss.question}
    {#snippet actions()}
      <Menu
        label={t("club-same-person")}
        icon={UserCheck}
        size="small"
        variant="secondary"
        items={[likely, other].map((correction) => ({
          label: t("club-correct-to", { name: correction.to }),
          run: () => send({ how: "correct_spelling", correction }),
        }))}
      >
        {t("club-same-person")}
      </Menu>
      <Button size="small" onclick={() => send({ how: "tell_apart", correction: likely })}>
        {t("club-different-people")}
      </Button>
      {#if misses.length > 1}
        <Button size="small" variant="ghost" data-repeatable onclick={() => (skipped = at + 1)}>
          {t("club-next-miss", { at: at + 1, count: misses.length })}
        </Button>
      {/if}
    {/snippet}
  </Notice>
{/if}
