<!-- @component What phones have reported for a table. Reports that differ stand side by side. -->
<script lang="ts">
  import Smartphone from "@lucide/svelte/icons/smartphone";
  import X from "@lucide/svelte/icons/x";
  import Button from "../components/Button.svelte";
  import KeyHint from "../components/KeyHint.svelte";
  import type { MatchView } from "../lib/bindings";
  import { run } from "../lib/commands";
  import { joinFacts, t } from "../lib/words";
  import GameLine from "./GameLine.svelte";
  import type { Entry } from "./entry.svelte";

  const { row, entry, current }: { row: MatchView; entry: Entry; current: boolean } = $props();
  const { disputed, undisputed_report: undisputed } = $derived(row);
</script>

{#if disputed}<p class="dispute small caution bold">{t("round-reports-differ")}</p>{/if}
<ul class="plain-list grid">
  {#each row.reports as { id, time, reading, warning, one_sided } (id)}
    <li class={["report", "card", "row", { disputed: disputed || warning }]}>
      <Smartphone size={16} />
      <p class="grow">
        <strong>{reading.sentence}</strong>
        <span class="muted small">{joinFacts(time, one_sided)}</span>
        <GameLine {reading} />
        {#if warning}<span class="dispute small caution bold">{warning}</span>{/if}
      </p>
      <Button size="small" onclick={() => entry.acceptReports([id])}>
        {t("round-accept", { score: reading.score })}
        {#if current && id === undisputed}<KeyHint keys="A" />{/if}
      </Button>
      <Button
        size="small"
        icon={X}
        label={t("round-dismiss")}
        onclick={() => run({ command: "dismiss-reports", reports: [id] })}
      />
    </li>
  {/each}
</ul>

<style>
  ul {
    grid-template-columns: repeat(auto-fit, minmax(320px, 1fr));
  }
  li {
    padding: var(--space-1) var(--space-2) var(--space-1) var(--space-3);
    overflow-wrap: anywhere;
  }
  .disputed {
    border-color: var(--warning);
  }
  .dispute {
    display: block;
    margin-bottom: var(--space-1);
  }
</style>
