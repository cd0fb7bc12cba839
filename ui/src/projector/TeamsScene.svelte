<!-- @component Who has entered, while the room fills. -->
<script lang="ts">
  import type { Overview, Serving } from "../lib/bindings";
  import { query } from "../lib/query.svelte";
  import { shell } from "../lib/shell.svelte";
  import { t } from "../lib/words";
  import Announcement from "./Announcement.svelte";
  import Name from "./Name.svelte";
  import Pages from "./Pages.svelte";
  import Slide from "./Slide.svelte";

  const { overview, serving }: { overview: Overview; serving: Serving | null } = $props();
  const roster = query(() => ({ query: "roster" }));
  const teams = $derived(
    (roster.value?.teams ?? [])
      .map((team) => team.label)
      .filter((team) => !team.withdrawn)
      .sort((a, b) => a.name.localeCompare(b.name, shell.language)),
  );
</script>

{#if roster.value}
  <Slide title={overview.name} subtitle={overview.subtitle} {serving}>
    {#if teams.length === 0}
      <Announcement text={t("projector-welcome")} />
    {:else}
      <Pages lists={[teams]} across={2}>
        {#snippet row(team, roomy)}<div class="line"><Name {team} {roomy} /></div>{/snippet}
      </Pages>
    {/if}
  </Slide>
{/if}

<style>
  .line {
    display: flex;
    align-items: center;
    height: 100%;
    padding: 0 2.5em;
  }
</style>
