<!-- @component Offers to forfeit a leaver's match, and to add one for those who are left without. -->
<script lang="ts">
  import Button from "../components/Button.svelte";
  import Notice from "../components/Notice.svelte";
  import type { Overview } from "../lib/bindings";
  import { run } from "../lib/commands";
  import { place } from "../lib/navigation.svelte";
  import { t } from "../lib/words";

  const { overview }: { overview: Overview } = $props();
  const { forfeit, stand_ins } = $derived(overview.next);
  const round = $derived(overview.paired_rounds);

  let declined = $state<string[]>([]);
</script>

<!-- These choices are shown only on the screens where teams are withdrawn and matches listed. -->
{#if place.screen === "teams" || place.screen === "round"}
  {#if forfeit}
    <div id="forfeit">
      <Notice>
        {forfeit}
        {#snippet actions()}
          <Button size="small" onclick={() => run({ command: "forfeit-leavers" })}>
            {t("round-forfeit")}
          </Button>
        {/snippet}
      </Notice>
    </div>
  {/if}
  {#each stand_ins.filter(({ text }) => !declined.includes(`${round} ${text}`)) as { teams, text } (text)}
    <div class="stand-in">
      <Notice>
        {text}
        {#snippet actions()}
          <Button size="small" onclick={() => declined.push(`${round} ${text}`)}>
            {t("round-let-stand")}
          </Button>
          <Button
            size="small"
            onclick={() => run({ command: "add-match", round, teams, allow_rematches: false })}
          >
            {t("round-let-meet")}
          </Button>
        {/snippet}
      </Notice>
    </div>
  {/each}
{/if}

<style>
  div {
    padding: var(--space-3) var(--space-5) var(--space-1);
  }
</style>
