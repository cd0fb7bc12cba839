<!-- @component The top of the final standings: a card a team, or with more than a few, a card a podium. -->
<script lang="ts">
  import Medal from "@lucide/svelte/icons/medal";
  import Trophy from "@lucide/svelte/icons/trophy";
  import ScrollArea from "../components/ScrollArea.svelte";
  import type { Podium } from "../lib/bindings";
  import { t } from "../lib/words";

  const { podiums }: { podiums: Podium[] } = $props();
  const CARDS_IN_A_ROW = 4;

  const winners = $derived(
    podiums.flatMap(({ steps }) =>
      steps.flatMap((step) => step.teams.map((team) => ({ step, team }))),
    ),
  );
</script>

{#if podiums.length === 1 && winners.length <= CARDS_IN_A_ROW}
  <ol class="podium cards plain-list">
    {#each winners as { step, team } (team.id)}
      {const first = $derived(step.place === 1)}
      {const Glyph = $derived(first ? Trophy : Medal)}
      <li class={["card row grow gap-3", { first }]}>
        <span class={["roundel", { filled: first }]}>
          <Glyph size={first ? 28 : 22} strokeWidth={1.75} />
        </span>
        <div class="grow" title={team.name}>
          <p class="small stressed">{step.name}</p>
          <p class="name prominent">{team.name}</p>
          <p class="muted small truncate">{team.players}</p>
        </div>
      </li>
    {/each}
  </ol>
{:else if podiums.length > 0}
  <div class="podium lists stack gap-0 no-shrink">
    <ScrollArea label={t("standings-podium")}>
      <div class="columns">
        {#each podiums as { title, steps } (title)}
          <section>
            {#if title}<h2>{title}</h2>{/if}
            <dl>
              {#each steps as { place, name, teams } (place)}
                <dt class="small stressed">{name}</dt>
                <dd class={{ bold: place === 1 }}>{teams.map((team) => team.name).join(", ")}</dd>
              {/each}
            </dl>
          </section>
        {/each}
      </div>
    </ScrollArea>
  </div>
{/if}

<style>
  .cards {
    display: flex;
    gap: var(--space-3);
  }
  li {
    padding: var(--space-3) var(--space-4);
  }
  .roundel {
    width: 44px;
    height: 44px;
  }
  .name {
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
  .first {
    flex: 1.35;
    border-color: var(--accent);
    background: var(--accent-soft);
  }
  .filled {
    width: 56px;
    height: 56px;
  }
  .first .name {
    font-size: var(--text-xl);
    letter-spacing: -0.015em;
  }
  .lists {
    max-height: 26vh;
  }
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(240px, 1fr));
    gap: var(--space-3) var(--space-5);
    padding: var(--space-3) var(--space-4);
  }
  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: baseline;
    gap: 2px var(--space-3);
  }
  dd {
    overflow-wrap: anywhere;
  }
</style>
