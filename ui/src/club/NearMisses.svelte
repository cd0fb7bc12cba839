<!-- @component Asks, one pair at a time, whether two names are one person. -->
<script lang="ts">
  import UserCheck from "@lucide/svelte/icons/user-check";
  import Button from "../components/Button.svelte";
  import Menu from "../components/Menu.svelte";
  import Notice from "../components/Notice.svelte";
  import type { NearMiss } from "../lib/bindings";
  import { t } from "../lib/words";
  import type { ClubChanges } from "./changes.svelte";

  const { misses, changes }: { misses: NearMiss[]; changes: ClubChanges } = $props();
  let skipped = $state(0);
  const at = $derived(skipped % Math.max(misses.length, 1));
  const miss = $derived(misses[at]);
</script>

{#if miss}
  <Notice tone="warning">
    {miss.question}
    {#snippet actions()}
      <Menu
        label={t("club-same-person")}
        icon={UserCheck}
        size="small"
        variant="secondary"
        items={miss.corrections.map((correction) => ({
          label: t("club-correct-to", { name: correction.to }),
          run: () => changes.make({ change: "join", correction, undo: false }),
        }))}
      >
        {t("club-same-person")}
      </Menu>
      <Button
        size="small"
        onclick={() => changes.make({ change: "tell-apart", people: miss.different, apart: true })}
      >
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
