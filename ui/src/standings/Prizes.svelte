<!-- @component Who gets a prize: the main ones, each category's and the jury's. -->
<script lang="ts">
  import Award from "@lucide/svelte/icons/award";
  import Image from "@lucide/svelte/icons/image";
  import Plus from "@lucide/svelte/icons/plus";
  import X from "@lucide/svelte/icons/x";
  import Button from "../components/Button.svelte";
  import CategoryNote from "../components/CategoryNote.svelte";
  import EmptyState from "../components/EmptyState.svelte";
  import Notice from "../components/Notice.svelte";
  import TeamLabel from "../components/TeamLabel.svelte";
  import type { PrizesView } from "../lib/bindings";
  import { runAndTell } from "../lib/commands";
  import { openDialog } from "../lib/dialogs";
  import { go } from "../lib/navigation.svelte";
  import { number, t } from "../lib/words";
  import { useEntrants } from "./entrants";
  import PrizeDialog from "./PrizeDialog.svelte";
  import { useSelection } from "./selection";

  const { view }: { view: PrizesView } = $props();
  const { select } = useSelection()();
  const entrants = useEntrants();

  /** A card for each prize list, and for each category that has no winner. */
  const cards = $derived([
    ...view.lists
      .filter(({ category }) => category === null)
      .map((list) => ({ ...list, count: null })),
    ...view.categories.flatMap((count) => {
      // A category that runs across the classes has a list in each.
      const lists = view.lists.filter(({ category }) => category === count.name);
      if (lists.length === 0) return [{ title: count.name, rows: [], count }];
      return lists.map(({ title, rows }, nth) => ({
        title,
        rows,
        count: nth === 0 ? count : null,
      }));
    }),
  ]);
</script>

{#snippet add()}
  <Button icon={Plus} onclick={() => openDialog(PrizeDialog, {})}>
    {t("standings-add-prize")}
  </Button>
{/snippet}

{#if (view.after === 0 || cards.length === 0) && view.jury.length === 0}
  <EmptyState icon={Award} title={t("standings-no-prizes")} text={view.notes.join(" ")}>
    {@render add()}
  </EmptyState>
{:else}
  {#if view.notes.length > 0}<Notice>{view.notes.join(" ")}</Notice>{/if}
  <div class="lists grid gap-3 align-start">
    {#each cards as { title, rows, count }, index (index)}
      <section class="card">
        <h2 class="truncate" {title}>{title}</h2>
        <ol class="plain-list ruled">
          {#each rows as { place, shared, team, score } (team.id)}
            <li class="row gap-3">
              <span class={["place roundel bold figures", { filled: place === 1 }]}>{place}</span>
              <button
                type="button"
                class="name-button grow"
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
          {:else}
            <li class="muted">{t("standings-no-winner", entrants())}</li>
          {/each}
        </ol>
        {#if count}<div class="count"><CategoryNote {count} /></div>{/if}
      </section>
    {/each}
    {#each view.jury as { name, winners } (name)}
      <section class="card">
        <h2 class="truncate" title={name}>{name}</h2>
        <ul class="plain-list ruled">
          {#each winners as own, index (index)}
            <li class="row gap-3">
              <span class="place roundel"><Award size={18} /></span>
              <div class="grow"><TeamLabel team={{ name: own.name, players: own.players }} /></div>
              <Button
                size="small"
                icon={X}
                label={t("standings-remove-prize", { prize: name, name: own.name })}
                onclick={() => runAndTell({ command: "remove-prize", name, winner: own.who })}
              />
            </li>
          {/each}
        </ul>
      </section>
    {/each}
  </div>
  <div class="row">
    <Button icon={Award} onclick={() => go("print", { sheet: "diplomas" })}>
      {t("standings-diplomas")}
    </Button>
    <Button icon={Image} onclick={() => go("print", { sheet: "picture" })}>
      {t("picture-title")}
    </Button>
    {@render add()}
  </div>
{/if}

<style>
  .lists {
    grid-template-columns: repeat(auto-fill, minmax(340px, 1fr));
  }
  h2 {
    padding: var(--space-3) var(--space-4);
  }
  .count {
    padding: var(--space-2) var(--space-4);
    border-top: 1px solid var(--line);
  }
  li {
    padding: var(--space-2) var(--space-4);
    white-space: nowrap;
  }
  li :global(.name) {
    white-space: normal;
    overflow-wrap: anywhere;
  }
  .place {
    min-width: 32px;
    height: 32px;
  }
</style>
