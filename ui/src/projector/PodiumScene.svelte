<!-- @component The first three places, and the winner of each category. -->
<script lang="ts">
  import type { WallView } from "../lib/bindings";
  import { t } from "../lib/words";
  import Columns from "./Columns.svelte";
  import Fit from "./Fit.svelte";
  import Name from "./Name.svelte";
  import Pages from "./Pages.svelte";
  import Podium from "./Podium.svelte";
  import Slide from "./Slide.svelte";
  import StandingsScene from "./StandingsScene.svelte";
  import { pagesOf } from "./winners";

  const { wall }: { wall: WallView } = $props();
  const { prizes } = $derived(wall);
  const pages = $derived(prizes ? pagesOf(prizes) : []);
</script>

{#if prizes && pages.length > 0}
  {const title = $derived(
    prizes.is_final ? t("projector-winners") : t("projector-leaders", { round: prizes.after }),
  )}
  <Slide {title}>
    <Pages {pages}>
      {#snippet show(page)}
        {#if "podium" in page}
          <Podium podium={page.podium} />
          {#if page.under.length > 0}
            <ul class="under plain-list">
              {#each page.under as { title, team }, index (index)}
                <li>
                  <div class="title"><Fit size="3.4em">{title}</Fit></div>
                  <Name {team} roomy={false} />
                </li>
              {/each}
            </ul>
          {/if}
        {:else}
          <Columns {page}>
            {#snippet row({ title, team }, roomy)}
              <div class="line">
                <div class="title"><Fit size="min(var(--row) * 0.5, 5.5em)">{title}</Fit></div>
                <Name {team} {roomy} />
              </div>
            {/snippet}
          </Columns>
        {/if}
      {/snippet}
    </Pages>
  </Slide>
{:else}
  <StandingsScene {wall} />
{/if}

<style>
  .title {
    color: var(--accent);
    font-weight: 600;
  }
  .under {
    --across: center;
    --row: 8em;
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 3em;
    padding-top: 2em;
  }

  .under .title {
    --down: end;
    height: 5em;
  }

  .line {
    display: grid;
    grid-template: 100% / 35% minmax(0, 1fr);
    gap: 3em;
    height: 100%;
    padding: 0 2.5em;
  }
</style>
