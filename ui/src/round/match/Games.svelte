<!-- @component Records a match game by game, and corrects the games so far. -->
<script lang="ts">
  import Pencil from "@lucide/svelte/icons/pencil";
  import Trash2 from "@lucide/svelte/icons/trash-2";
  import Button from "../../components/Button.svelte";
  import InlineError from "../../components/InlineError.svelte";
  import type { Bout, Game, GameView, Given, MatchView, Reading } from "../../lib/bindings";
  import { t } from "../../lib/words";
  import { isOpen, saveResult, type Saved } from "../results";
  import TableDrawing from "./TableDrawing.svelte";

  const { row, reading, saved }: { row: MatchView; reading: Reading; saved: Saved } = $props();

  /** The game that is being put together on the drawing. */
  let draft = $state.raw<Game>({ points: [], flags: [] });
  /** Where that game goes, if it corrects one and is not the next. */
  let correcting = $state.raw<{ bout: number; game: number; seen: string }>();
  let error = $state<string>();

  const bouts = $derived(reading.result.kind === "played" ? reading.result.bouts : []);
  const score = $derived(
    (["white", "black"] as const)
      .map((colour) => draft.points.filter(({ winner }) => winner === colour).length)
      .join("–"),
  );

  function changed(index: number, change: (bout: Bout) => Partial<Bout>): Given {
    return {
      kind: "played",
      bouts: bouts.map((bout, at) => (at === index ? { ...bout, ...change(bout) } : bout)),
    };
  }

  function start(game: Game = { points: [], flags: [] }, at?: typeof correcting): void {
    // What was entered without a board has no place on the drawing, and is given anew.
    draft = {
      points: game.points.filter(({ board, ending }) => board && ending),
      flags: game.flags.filter(({ board }) => board),
    };
    [correcting, error] = [at, undefined];
  }

  async function save(result: Given, seen = reading.notation): Promise<void> {
    const done = await saveResult(row.key, result, seen, saved);
    if (done.ok) start();
    else error = done.failure.message;
  }

  function record(): Promise<void> {
    if (!correcting) return save({ game: draft });
    const { bout, game, seen } = correcting;
    return save(
      changed(bout, ({ games }) => ({ games: games.with(game, draft) })),
      seen,
    );
  }
</script>

{#snippet line(name: string, view: GameView, remove: Given, edit?: () => void, chosen = false)}
  <li class={["row", { chosen }]}>
    <span class="name muted small">{name}</span>
    <span class="grow small">
      {#each view.events as event, index (index)}<span class="event">{event}</span>{/each}
    </span>
    <strong class="figures">{view.score}</strong>
    <span class="tools">
      {#if edit}<Button
          variant="ghost"
          size="small"
          icon={Pencil}
          label={t("match-correct", { name })}
          onclick={edit}
        />{/if}
      <Button
        variant="ghost"
        size="small"
        icon={Trash2}
        label={t("match-remove", { name })}
        onclick={() => save(remove)}
      />
    </span>
  </li>
{/snippet}

<TableDrawing {row} bind:game={draft} disabled={!isOpen(row) && !correcting} />
{#if isOpen(row) || correcting}
  <div class="row">
    <p class="grow muted small">
      {correcting ? t("match-correcting", { game: correcting.game + 1 }) : t("match-how")}
    </p>
    {#if correcting}<Button onclick={() => start()}>{t("action-cancel")}</Button>{/if}
    <Button
      variant="primary"
      disabled={draft.points.length + draft.flags.length === 0}
      onclick={record}
    >
      {t("match-record")}{#if draft.points.length > 0}<span class="figures">{score}</span>{/if}
    </Button>
  </div>
{/if}
{#if row.verdict.status === "not-started"}
  <div class="row">
    <Button size="small" onclick={() => save("wo:w")}>{t("match-walkover-white")}</Button>
    <Button size="small" onclick={() => save("wo:b")}>{t("match-walkover-black")}</Button>
  </div>
{/if}
<InlineError message={error} />

{#each reading.bouts as view, bout (bout)}
  {#if bout > 0}<h3>{t("match-decider", { decider: bout })}</h3>{/if}
  <ol class="plain-list">
    {#if view.opening}{@render line(
        t("word-result"),
        view.opening,
        changed(bout, () => ({ opening: null })),
      )}{/if}
    {#each view.games as shown, game (game)}
      {@render line(
        t("game-n", { game: game + 1 }),
        shown,
        changed(bout, ({ games }) => ({ games: games.toSpliced(game, 1) })),
        () => start(bouts[bout]?.games[game], { bout, game, seen: reading.notation }),
        correcting?.bout === bout && correcting.game === game,
      )}
    {/each}
  </ol>
{/each}
<p class={["sentence", { over: !isOpen(row) }]} role="status">{reading.sentence}</p>

<style>
  li {
    padding: 2px 0 2px var(--space-1);
    border-top: 1px solid var(--line);
  }
  .chosen {
    background: var(--accent-soft);
  }
  .name {
    flex: none;
    width: 50px;
  }
  .event {
    display: block;
  }
  .tools {
    display: flex;
    justify-content: flex-end;
    width: 56px;
  }
  .sentence {
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--surface-sunken);
    font-weight: 500;
  }
  .over {
    background: var(--accent-soft);
  }
</style>
