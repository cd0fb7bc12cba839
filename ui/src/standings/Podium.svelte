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
        <span class="glyph"><Glyph size={first ? 28 : 22} strokeWidth={1.75} /></span>
        <div class="grow" title={team.name}>
          <p class="place small">{step.name}</p>
          <p class="name">{team.name}</p>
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
                <dt class="place small">{name}</dt>
                <dd class={{ winner: place === 1 }}>{teams.map((team) => team.name).join(", ")}</dd>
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
  .glyph {
    display: grid;
    flex: none;
    place-items: center;
    width: 44px;
    height: 44px;
    border-radius: 50%;
    background: var(--accent-soft);
    color: var(--accent);
  }
  .place {
    color: var(--accent);
    font-weight: 600;
  }
  .name {
    font-size: var(--text-lg);
    font-weight: 600;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
  .first {
    flex: 1.35;
    border-color: var(--accent);
    background: var(--accent-soft);
  }
  .first .glyph {
    width: 56px;
    height: 56px;
    background: var(--accent);
    color: var(--on-accent);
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
  .winner {
    font-weight: 600;
  }
</style>
