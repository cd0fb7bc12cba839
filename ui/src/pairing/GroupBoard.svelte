<!-- @component The groups as they would be dealt, with teams to move between them. -->
<script lang="ts">
  import ArrowRightLeft from "@lucide/svelte/icons/arrow-right-left";
  import Pin from "@lucide/svelte/icons/pin";
  import Menu, { type MenuItem } from "../components/Menu.svelte";
  import type { GroupView, EntrantId, TeamLabel } from "../lib/bindings";
  import { t } from "../lib/words";

  interface Props {
    groups: GroupView[];
    /** The teams that no class admits. */
    classless: TeamLabel[];
    /** Called to put a team in a group, or with `null` to leave that to the seeding. */
    onplace: (team: EntrantId, group: string | null) => void;
  }

  const { groups, classless, onplace }: Props = $props();
  const unplaced: GroupView = $derived({
    group: "",
    name: t("format-classless"),
    note: null,
    teams: classless.map((team) => [team, false]),
  });

  function moves(team: EntrantId, from: string, placed: boolean): MenuItem[] {
    const items = groups.map(({ group, name }) => ({
      label: name,
      disabled: placed && group === from,
      run: () => onplace(team, group),
    }));
    const free = { label: t("format-deal-team"), divided: true, run: () => onplace(team, null) };
    return placed ? [...items, free] : items;
  }
</script>

<div class="groups grid">
  {#each classless.length > 0 ? [unplaced, ...groups] : groups as { group, name, note, teams } (group)}
    <section class="card" aria-label={name}>
      <h3>{name}</h3>
      {#if note}<p class="muted small">{note}</p>{/if}
      <ul class="plain-list">
        {#each teams as [team, placed] (team.id)}
          <li class="row">
            <span class="grow truncate" title={team.name}>{team.name}</span>
            <Menu
              size="small"
              icon={placed ? Pin : ArrowRightLeft}
              label={t("format-move-team", { team: team.name, placed: String(placed) })}
              items={moves(team.id, group, placed)}
            />
          </li>
        {/each}
      </ul>
    </section>
  {/each}
</div>

<style>
  .groups {
    grid-template-columns: repeat(auto-fit, minmax(190px, 1fr));
  }
  section {
    padding: var(--space-2) var(--space-1) var(--space-1) var(--space-3);
  }
</style>
