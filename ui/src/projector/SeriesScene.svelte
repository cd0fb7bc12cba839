<!-- @component A series' table: each total, and what the latest evening gave. -->
<script lang="ts">
  import { liveClub } from "../club/live-club.svelte";
  import { call } from "../lib/backend";
  import { number, t } from "../lib/words";
  import Announcement from "./Announcement.svelte";
  import Fit from "./Fit.svelte";
  import Name from "./Name.svelte";
  import PagedLists from "./PagedLists.svelte";
  import Slide from "./Slide.svelte";

  const view = liveClub(() => call("projected_series"));
  const series = $derived(view.value);
</script>

{#if series?.rows.length}
  <Slide title={series.title} subtitle={series.span}>
    <PagedLists lists={[series.rows]} across={2}>
      {#snippet heading()}
        <div class="ranked">
          <div class="value"><Fit size="2.8em">{series.events.at(-1)?.short}</Fit></div>
          <div class="value"><Fit size="2.8em">{t("series-total")}</Fit></div>
        </div>
      {/snippet}
      {#snippet row({ rank, name, detail, total, cells }, roomy)}
        {const latest = $derived(cells.at(-1))}
        <div class="ranked figures">
          <strong class="rank"><Fit size="var(--figure)">{rank}</Fit></strong>
          <Name team={{ name, players: "" }} {roomy} note={detail} />
          <div class={["value muted", { struck: latest?.counted === false }]}>
            <Fit size="var(--figure) * 0.72">{latest ? number(latest.points) : ""}</Fit>
          </div>
          <strong class="value"><Fit size="var(--figure)">{number(total)}</Fit></strong>
        </div>
      {/snippet}
    </PagedLists>
    {#if series.missing}<p class="missing muted"><Fit size="2.6em">{series.missing}</Fit></p>{/if}
  </Slide>
{:else if series || view.failure}
  <Announcement text={series?.title ?? t("club-no-series")} />
{/if}

<style>
  .missing {
    --across: center;
    flex: none;
    height: 5em;
    margin-bottom: -1.5em;
  }

  strong {
    font-weight: 750;
  }

  .value {
    --across: end;
    width: max(10em, var(--figure) * 1.9);
  }

  .struck {
    text-decoration: line-through;
  }
</style>
