<!-- @component The first three places, and the winner of each category. -->
<script lang="ts">
  import Trophy from "@lucide/svelte/icons/trophy";
  import type { Serving } from "../lib/bindings";
  import { query } from "../lib/query.svelte";
  import { t } from "../lib/words";
  import Name from "./Name.svelte";
  import Slide from "./Slide.svelte";
  import StandingsScene from "./StandingsScene.svelte";

  const { event, serving }: { event: string; serving: Serving | null } = $props();
  /** More teams than this on one step, and the standings say it better. */
  const MOST_ON_A_STEP = 4;
  const MOST_CATEGORIES = 4;

  const prizes = query(() => ({ query: "prizes", as_of: "latest" }));
  const lists = $derived(prizes.value?.lists ?? []);
  const main = $derived(lists.find((list) => list.category === null)?.rows ?? []);
  const categories = $derived(
    lists.filter((list) => list.category !== null).slice(0, MOST_CATEGORIES),
  );
  const steps = $derived(
    [1, 2, 3]
      .map((place) => ({ place, rows: main.filter((row) => row.place === place) }))
      .filter(({ rows }) => rows.length > 0),
  );
</script>

{#if steps.length > 0 && steps.every(({ rows }) => rows.length <= MOST_ON_A_STEP)}
  {const title = $derived(
    prizes.value?.is_final
      ? t("projector-winners")
      : t("projector-leaders", { round: prizes.value?.after ?? 0 }),
  )}
  <Slide {title} subtitle={event} {serving}>
    <ol class="podium plain-list">
      {#each steps as { place, rows } (place)}
        <li class="place-{place}" style:--teams={rows.length}>
          {#each rows as { team } (team.id)}
            <div class="team">
              <Name {team} roomy={false} />{#if rows.length === 1}<p>{team.players}</p>{/if}
            </div>
          {/each}
          <div class="step figures">
            {#if place === 1}<Trophy size="0.75em" />{/if}{place}
          </div>
        </li>
      {/each}
    </ol>
    {#if categories.length > 0}
      <ul class="categories plain-list">
        {#each categories as { title, rows } (title)}
          <li>
            <span class="muted">{title}</span>
            <strong>
              {rows
                .filter((row) => row.place === 1)
                .map((row) => row.team.name)
                .join(", ")}
            </strong>
          </li>
        {/each}
      </ul>
    {/if}
  </Slide>
{:else if prizes.value}
  <StandingsScene {event} {serving} />
{/if}

<style>
  .podium {
    display: flex;
    flex: 1;
    align-items: end;
    justify-content: center;
    gap: 2em;
    text-align: center;
    container-type: size;
  }

  .podium li {
    --row: min(var(--tallest, 24cqh), 48cqh / var(--teams));
    width: 29%;
  }

  .team {
    margin-bottom: 2cqh;
  }

  p {
    max-height: 2.4em;
    overflow: hidden;
    color: var(--text-muted);
    font-size: 3em;
  }

  .step {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.15em;
    height: 22cqh;
    border-radius: 2cqh 2cqh 0 0;
    background: var(--accent-soft);
    color: var(--accent);
    font-size: 16cqh;
    font-weight: 800;
  }

  .podium .place-1 {
    --tallest: 38cqh;
    width: 38%;
  }

  .place-1 .step {
    height: 42cqh;
    background: var(--accent);
    color: var(--on-accent);
    font-size: 24cqh;
  }

  .place-2 {
    order: -1;
  }

  .place-2 .step {
    height: 31cqh;
  }

  .categories {
    display: flex;
    justify-content: center;
    gap: 2em;
    padding-top: 0.6em;
    font-size: 3.6em;
    text-align: center;
  }

  .categories li {
    max-height: 3.6em;
    overflow: hidden;
  }
</style>
