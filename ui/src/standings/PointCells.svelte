<!-- @component A team's score and tie-breaks, each of which opens its sum. -->
<script lang="ts">
  import type { Heading, StandingsRow } from "../lib/bindings";
  import { number } from "../lib/words";
  import { useSelection } from "./selection";

  const { row, columns }: { row: StandingsRow; columns: Heading[] } = $props();
  const { select } = useSelection()();
</script>

{#each columns as { tiebreak }, index (index)}
  {const value = $derived(row.values[index] ?? null)}
  <td class={["number fit", { score: index === 0 }]}>
    {#if value !== null}
      <!-- The keyboard reaches the same sums through the team's name. -->
      <button type="button" tabindex="-1" onclick={() => select(row.team.id, tiebreak)}>
        {number(value)}
      </button>
    {/if}
  </td>
{/each}

<style>
  td {
    padding-block: 0;
    padding-inline: var(--space-1);
  }
  .score {
    font-weight: 700;
  }
  button {
    min-width: 40px;
    min-height: 26px;
    padding: 0 var(--space-2);
    border-radius: var(--radius);
    text-align: right;
  }
  button:hover {
    background: var(--accent-soft);
    color: var(--accent);
  }
</style>
