<!-- @component The top of the final standings. -->
<script lang="ts">
  import Medal from "@lucide/svelte/icons/medal";
  import Trophy from "@lucide/svelte/icons/trophy";
  import type { StandingsView } from "../lib/bindings";
  import { t } from "../lib/words";

  const { view }: { view: StandingsView } = $props();
  const MOST = 4;

  const winners = $derived.by(() => {
    // Groups that end side by side have a winner each, and no podium in common.
    if (view.tables.filter(({ rows }) => rows[0]?.rank === 1).length !== 1) return [];
    const rows = view.tables.flatMap(({ rows }) => rows);
    const tops = [3, 2, 1].map((places) => rows.filter(({ rank }) => rank <= places));
    return tops.find((top) => top.length <= MOST) ?? [];
  });
</script>

{#if winners.length > 0}
  <ol class="podium plain-list">
    {#each winners as { rank, shared, team } (team.id)}
      {const Glyph = $derived(rank === 1 ? Trophy : Medal)}
      <li class={["card row", { first: rank === 1 }]}>
        <span class="glyph"><Glyph size={rank === 1 ? 28 : 22} strokeWidth={1.75} /></span>
        <div class="grow" title={team.name}>
          <p class="place small">
            {t(shared ? "diploma-shared-place" : "diploma-place", { place: rank })}
          </p>
          <p class="name truncate">{team.name}</p>
          <p class="muted small truncate">{team.players}</p>
        </div>
      </li>
    {/each}
  </ol>
{/if}

<style>
  .podium {
    display: flex;
    gap: var(--space-3);
  }
  li {
    flex: 1;
    gap: var(--space-3);
    min-width: 0;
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
</style>
