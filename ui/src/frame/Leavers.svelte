<!-- @component What to do about the match of a team that has left: a forfeit, or a new match for its opponent. -->
<script lang="ts">
  import Button from "../components/Button.svelte";
  import Notice from "../components/Notice.svelte";
  import type { Failure, Overview, StandIn } from "../lib/bindings";
  import { execute, run } from "../lib/commands";
  import { place } from "../lib/navigation.svelte";
  import { t } from "../lib/words";

  const { overview }: { overview: Overview } = $props();
  const { forfeit, stand_ins } = $derived(overview.next);
  const round = $derived(overview.paired_rounds);

  let declined = $state<string[]>([]);
  let refused = $state.raw<{ text: string; failure: Failure }>();

  async function add({ teams, text }: StandIn, allow_rematches: boolean): Promise<void> {
    const { failure } = await execute({
      command: "add-match",
      round,
      teams,
      allow_rematches,
    });
    refused = failure && { text, failure };
  }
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
  {#each stand_ins.filter(({ text }) => !declined.includes(text)) as offer (offer.text)}
    {const failure = $derived(refused?.text === offer.text ? refused.failure : undefined)}
    <div class="stand-in">
      <Notice tone={failure ? "error" : "info"}>
        {failure?.message ?? offer.text}
        {#snippet actions()}
          <Button size="small" onclick={() => declined.push(offer.text)}>
            {t("round-let-stand")}
          </Button>
          {#if failure?.needs_consent}
            <Button size="small" variant="danger" onclick={() => add(offer, true)}>
              {t("round-allow-rematch")}
            </Button>
          {:else}
            <Button size="small" onclick={() => add(offer, false)}>{t("round-let-meet")}</Button>
          {/if}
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
