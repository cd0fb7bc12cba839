<!-- @component Who gets a prize: the main ones, then each category's. -->
<script lang="ts">
  import Award from "@lucide/svelte/icons/award";
  import Button from "../components/Button.svelte";
  import EmptyState from "../components/EmptyState.svelte";
  import Notice from "../components/Notice.svelte";
  import TeamLabel from "../components/TeamLabel.svelte";
  import type { PrizesView } from "../lib/bindings";
  import { go } from "../lib/navigation.svelte";
  import { number, t } from "../lib/words";
  import type { Select } from "./selection";

  const { view, select }: { view: PrizesView; select: Select } = $props();
</script>

{#if view.lists.length === 0}
  <EmptyState icon={Award} title={t("standings-no-prizes")} text={view.notes.join(" ")} />
{:else}
  {#if view.notes.length > 0}<Notice>{view.notes.join(" ")}</Notice>{/if}
  <div class="lists">
    {#each view.lists as { title, category, rows } (category)}
      <section class="card">
        <h2 class="truncate">{title}</h2>
        <ol class="plain-list">
          {#each rows as { place, shared, team, score } (team.id)}
            <li class="row">
              <span class={["place figures", { first: place === 1 }]}>{place}</span>
              <button
                type="button"
                class="grow"
                data-team={team.id}
                onclick={() => select(team.id)}
              >
                <TeamLabel {team} />
              </button>
              {#if shared}<span class="badge">{t("standings-shared")}</span>{/if}
              {#if score !== null}
                <span class="muted figures">{t("pairing-points", { points: number(score) })}</span>
              {/if}
            </li>
          {/each}
        </ol>
      </section>
    {/each}
  </div>
  <div>
    <Button icon={Award} onclick={() => go("print", { sheet: "diplomas" })}>
      {t("standings-diplomas")}
    </Button>
  </div>
{/if}

<style>
  .lists {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(340px, 1fr));
    align-items: start;
    gap: var(--space-3);
  }
  h2 {
    padding: var(--space-3) var(--space-4);
  }
  li {
    gap: var(--space-3);
    padding: var(--space-2) var(--space-4);
    border-top: 1px solid var(--line);
    white-space: nowrap;
  }
  button {
    min-height: 24px;
  }
  button:hover {
    color: var(--accent);
  }
  .place {
    display: grid;
    flex: none;
    place-items: center;
    min-width: 32px;
    height: 32px;
    border-radius: 16px;
    background: var(--accent-soft);
    color: var(--accent);
    font-weight: 600;
  }
  .first {
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
