<!-- @component The matches that have just been sent to a table, along the bottom of any scene. -->
<script lang="ts">
  import type { Call, RoundView } from "../lib/bindings";
  import Fit from "./Fit.svelte";

  const { calls, round }: { calls: Call[]; round: RoundView } = $props();
  /** Only the latest calls are shown here, since the pairings list them all. */
  const MOST = 3;

  // The names are taken from the round, since a call has whole names, which may not be public.
  const called = $derived(
    calls.slice(-MOST).flatMap(({ number, title }) => {
      const match = round.matches.find(({ table }) => table === number);
      return match
        ? { number, title, names: `${match.white.team.name} – ${match.black.team.name}` }
        : [];
    }),
  );
</script>

<ul class="calls plain-list" style:--row="{12 - 2 * called.length}em">
  {#each called as { number, title, names } (number)}
    <li>
      <b><Fit size="var(--row) * 0.62">{title}</Fit></b>
      <Fit size="var(--row) * 0.62">{names}</Fit>
    </li>
  {/each}
</ul>

<style>
  ul {
    flex: none;
    padding: 0.5em 4em;
    background: var(--gold);
    color: var(--on-medal);
    font-weight: 600;
  }

  li {
    display: grid;
    grid-template: var(--row) / calc(var(--row) * 4) minmax(0, 1fr);
    gap: 2em;
  }

  b {
    font-weight: 800;
  }
</style>
