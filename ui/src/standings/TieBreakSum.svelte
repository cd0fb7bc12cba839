<!-- @component A score or a tie-break, which unfolds into its terms. -->
<script lang="ts">
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import type { SumView } from "../lib/bindings";
  import { number, t } from "../lib/words";

  const { sum, open }: { sum: SumView; open: boolean } = $props();
  const { heading, value, terms, note } = $derived(sum);
</script>

<details {open} {@attach (details) => void (open && details.scrollIntoView({ block: "nearest" }))}>
  <summary class="row">
    <ChevronRight size={14} />
    <span class="grow">{heading.name}</span>
    <span class="figures">{value === null ? "–" : number(value)}</span>
  </summary>
  <p class="meaning muted small">{heading.meaning}</p>
  <ol class="plain-list">
    {#each terms as term (term.round)}
      <li>
        <span class="muted small">{t("crosstable-round", { round: term.round })}</span>
        <span class="row">
          {#if term.opponent}
            <span class="truncate" title={term.opponent.name}>{term.opponent.name}</span>
          {/if}
          <span class={term.opponent ? "muted small no-shrink" : ""}>{term.what}</span>
        </span>
        <span class="figures">
          {#if term.factors}
            <span class="muted small">{term.factors.map(number).join(" × ")} =</span>
          {/if}
          {#if term.cut}<s class="muted">{number(term.value)}</s>{:else}{number(term.value)}{/if}
        </span>
        {#if term.notes.length > 0}<p class="notes muted small">{term.notes.join(" ")}</p>{/if}
      </li>
    {/each}
  </ol>
  {#if note}
    <p class="end">{note}</p>
  {:else if value !== null}
    <p class="end total row">
      <span class="grow">{t("standings-sum")}</span><span class="figures">{number(value)}</span>
    </p>
  {/if}
</details>

<style>
  summary {
    min-height: 36px;
    font-weight: 600;
    cursor: pointer;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  [open] summary :global(svg) {
    rotate: 90deg;
  }
  .meaning::first-letter {
    text-transform: uppercase;
  }
  li {
    display: grid;
    grid-template-columns: 24px minmax(0, 1fr) auto;
    align-items: baseline;
    column-gap: var(--space-2);
    margin-top: var(--space-1);
  }
  li .row {
    align-items: baseline;
  }
  .notes {
    grid-column: 2;
  }
  s {
    padding-left: 3px;
  }
  .end {
    margin: var(--space-2) 0 var(--space-3);
  }
  .total {
    padding-top: var(--space-1);
    border-top: 1px dashed var(--line-strong);
  }
</style>
