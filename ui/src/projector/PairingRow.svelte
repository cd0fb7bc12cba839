<!-- @component A table of the round with its result so far, or a team that has no match. -->
<script lang="ts">
  import Hourglass from "@lucide/svelte/icons/hourglass";
  import type { IdleView, MatchView, SideView, TeamLabel } from "../lib/bindings";
  import { t } from "../lib/words";
  import Fit from "./Fit.svelte";
  import Name from "./Name.svelte";
  import PairingLine from "./PairingLine.svelte";
  import Scores from "./Scores.svelte";

  const { item, roomy }: { item: MatchView | IdleView; roomy: boolean } = $props();

  /** Makes the spaces in each partner's name unbreakable, so that lines break between the two. */
  function label({ team, individuals }: SideView): TeamLabel {
    const whole = (text: string, { name }: TeamLabel): string =>
      text.replace(name, () => name.replaceAll(" ", "\u00a0"));
    return { ...team, name: individuals.reduce(whole, team.name) };
  }

  function note({ walkover, verdict }: MatchView): string | null {
    if (walkover) return t("projector-walkover");
    return roomy && verdict.status === "playing" ? t("ending-playing") : null;
  }
</script>

{#if "table" in item}
  {const { winner } = $derived(item.verdict)}
  {const { seat } = $derived(item)}
  {const remark = $derived(note(item))}
  <PairingLine table={item.table}>
    {#snippet number()}
      {#if seat?.queue}
        <Fit size="var(--figure) * 0.6">
          <span class="queue row gap-0 caution bold figures">
            <Hourglass size="0.9em" />{seat.queue}
          </span>
        </Fit>
      {:else}
        <Fit size="var(--figure)"><b class="figures">{seat ? seat.table : item.table}</b></Fit>
      {/if}
    {/snippet}
    {#snippet white()}
      <div class={{ lost: winner === "black" }}><Name team={label(item.white)} {roomy} /></div>
    {/snippet}
    {#snippet middle()}
      {#if seat?.queue && !item.score}
        <Fit size="min(var(--figure) * 0.6, 3.4em)">
          <span class="waits caution bold">{seat.text}</span>
        </Fit>
      {:else}
        <Fit size="var(--figure) * {item.verdict.deciders.length > 0 ? 0.5 : 0.85}">
          <div class={["result row", { roomy }]}>
            <span class={["score figures", { plate: winner }]}>
              <Scores text={item.score || "–"} />
            </span>
            {#if remark}<span class="note">{remark}</span>{/if}
          </div>
        </Fit>{/if}
    {/snippet}
    {#snippet black()}
      <div class={{ lost: winner === "white" }}><Name team={label(item.black)} {roomy} /></div>
    {/snippet}
  </PairingLine>
{:else}
  <PairingLine>
    {#snippet white()}
      <div class={["idle", { lost: item.away }]}><Name team={item.side.team} {roomy} /></div>
    {/snippet}
    {#snippet black()}
      <Fit size="min(var(--figure) * 0.8, 5em)"><span class="muted">{item.name}</span></Fit>
    {/snippet}
  </PairingLine>
{/if}

<style>
  b {
    color: var(--accent);
    font-weight: 750;
  }

  .waits {
    display: block;
    width: 4.2em;
    white-space: normal;
  }

  .idle {
    --largest: 5.5em;
  }

  .lost {
    --weight: 450;
    color: var(--text-muted);
  }

  .result {
    gap: 0 0.2em;
    color: var(--text-muted);
    font-weight: 500;
  }

  .roomy {
    flex-direction: column;
  }

  .note {
    font-size: 0.65em;
  }
</style>
