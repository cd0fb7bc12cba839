<!-- @component A person's page: what their total is made of, and their events, places and partners. -->
<script lang="ts">
  import Eraser from "@lucide/svelte/icons/eraser";
  import UserCheck from "@lucide/svelte/icons/user-check";
  import X from "@lucide/svelte/icons/x";
  import Button from "../components/Button.svelte";
  import { LongList } from "../components/long-list.svelte";
  import Menu from "../components/Menu.svelte";
  import ShowMore from "../components/ShowMore.svelte";
  import { call } from "../lib/backend";
  import type { ClubOutcome, PersonLine, SeriesView } from "../lib/bindings";
  import { openDialog } from "../lib/dialogs";
  import { joinFacts, t } from "../lib/words";
  import { details } from "../teams/forms";
  import type { ClubChanges } from "./changes.svelte";
  import EraseDialog from "./EraseDialog.svelte";
  import JoinDialog from "./JoinDialog.svelte";
  import { liveClub } from "./live-club.svelte";
  import SeriesPoints from "./SeriesPoints.svelte";

  interface Props {
    person: string;
    /** The series whose table the panel stands beside. */
    series?: SeriesView | null;
    people: PersonLine[];
    changes: ClubChanges;
    onclose: () => void;
  }

  const { person, series, people, changes, onclose }: Props = $props();
  const page = liveClub(() => call("club_person", { person }));
  const line = $derived(page.value?.line);
  const events = $derived(page.value?.events ?? []);
  const own = $derived(series?.rows.find((row) => row.person === line?.person));
  const list = new LongList(() => events.length, { restart: () => person });

  $effect(() => {
    if (page.failure) onclose();
  });

  // Namesakes' keys shift when one of them is joined or erased, so the page must not stay.
  let shown: ClubOutcome[] | undefined;
  $effect(() => {
    if (shown && shown !== changes.done) onclose();
    shown = changes.done;
  });
</script>

<aside class="side-panel" aria-label={line?.name}>
  <div class="head row align-start">
    <div class="grow">
      <h2>{line?.name}</h2>
      <p class="muted small">{line && details(line)}</p>
    </div>
    {#if page.value}
      {const { line: own, seen_in } = $derived(page.value)}
      {const whom = $derived({ name: own.name, born: null, club: null, seen_in })}
      <Menu
        label={t("club-person-menu", { name: own.name })}
        items={[
          {
            label: t("club-join"),
            icon: UserCheck,
            run: () => openDialog(JoinDialog, { own, people, changes }),
          },
          {
            label: t("erase-everywhere"),
            icon: Eraser,
            danger: true,
            run: () => openDialog(EraseDialog, { person: whom, changes }),
          },
        ]}
      />
    {/if}
    <Button icon={X} label={t("action-close")} onclick={onclose} />
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="body stack scroller" tabindex="0">
    {#if series && own}
      <div class="sum padded grid">
        <p class="small">{t("club-series-place", { place: own.rank, series: series.title })}</p>
        <p class="figures prominent">{t("club-sum", { sum: own.sum })}</p>
        <p class="muted small">{series.rules.join(" ")}</p>
      </div>
    {/if}
    <ul class="plain-list divided">
      {#each events.slice(0, list.drawn) as { event, place, team, partners }, index (index)}
        {const column = $derived(series?.events.findIndex(({ file }) => file === event.file) ?? -1)}
        {const cell = $derived(own?.cells[column])}
        <li class="row">
          <div class="grow">
            <p><strong>{event.name}</strong></p>
            <p class="small">{event.when} · {place}</p>
            <p class="muted small">{joinFacts(team, partners)}</p>
          </div>
          {#if cell}<p class="figures prominent"><SeriesPoints {cell} /></p>{/if}
        </li>
      {/each}
    </ul>
    <ShowMore {list} />
  </div>
</aside>

<style>
  aside {
    width: 340px;
  }
  .head {
    padding: var(--space-3) var(--space-3) var(--space-3) var(--space-4);
  }
  .sum {
    gap: 2px;
    border-radius: var(--radius-lg);
    background: var(--accent-soft);
  }
  li {
    padding-block: var(--space-2);
  }
</style>
