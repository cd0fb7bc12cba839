<!-- @component Records a match game by game, and corrects the games so far. -->
<script lang="ts">
  import Pencil from "@lucide/svelte/icons/pencil";
  import Trash2 from "@lucide/svelte/icons/trash-2";
  import X from "@lucide/svelte/icons/x";
  import { onDestroy, untrack } from "svelte";
  import Button from "../../components/Button.svelte";
  import InlineError from "../../components/InlineError.svelte";
  import type { Bout, Game, GameView, Given, MatchDetail, MatchView } from "../../lib/bindings";
  import { toast } from "../../lib/toasts.svelte";
  import { useUnsaved } from "../../lib/unsaved.svelte";
  import { t } from "../../lib/words";
  import type { Entry } from "../entry.svelte";
  import { isOpen } from "../matches";
  import TableDrawing from "./TableDrawing.svelte";

  const { row, detail, entry }: { row: MatchView; detail: MatchDetail; entry: Entry } = $props();
  const { reading, drawn_game } = $derived(detail);

  /** A game that is being corrected: where it stands, and what it was when the pencil was taken. */
  interface Correction {
    bout: number;
    game: number;
    was: Game;
    /** The words for each of its points, and then for each of its flags. */
    events: string[];
    notation: string;
  }

  const BLANK: Game = { points: [], flags: [] };
  const table = untrack(() => row.table);

  /** The game that is being put together on the drawing. */
  let draft = $state.raw(BLANK);
  /** The game that the drawing replaces. Without one, the drawing adds a new game. */
  let correcting = $state.raw<Correction>();
  let error = $state<string>();
  let saving = false;

  const bouts = $derived(reading.result.kind === "played" ? reading.result.bouts : []);
  const score = $derived(
    (["white", "black"] as const)
      .map((colour) => draft.points.filter(({ winner }) => winner === colour).length)
      .join("–"),
  );

  const isDrawn = $derived(JSON.stringify(draft) === JSON.stringify(drawn_game));
  const events = (game: Game) => [...game.points, ...game.flags];
  /** What was typed, reported or ruled without a board or an ending has no button on the drawing. */
  const undrawn = $derived(
    events(isDrawn ? BLANK : (correcting?.was ?? BLANK))
      .map((event, index) => ({ event, text: correcting?.events[index] ?? "" }))
      .filter(({ event }) => !event.board || ("ending" in event && !event.ending))
      .filter(({ event }) => events(draft).includes(event)),
  );

  function strike(event: unknown): void {
    const kept = (other: unknown): boolean => other !== event;
    draft = { points: draft.points.filter(kept), flags: draft.flags.filter(kept) };
  }

  function changed(index: number, change: (bout: Bout) => Partial<Bout>): Given {
    return {
      kind: "played",
      bouts: bouts.map((bout, at) => (at === index ? { ...bout, ...change(bout) } : bout)),
    };
  }

  function start(correction?: Correction): void {
    [draft, correcting, error] = [correction?.was ?? BLANK, correction, undefined];
  }

  function correct(bout: number, game: number, { events }: GameView): void {
    const was = bouts[bout]?.games[game];
    if (was) start({ bout, game, was, events, notation: reading.notation });
  }

  async function save(result: Given, seen = reading.notation): Promise<void> {
    saving = true;
    const done = await entry.saveResult(row.key, result, seen);
    saving = false;
    if (done.ok) start();
    else error = done.failure.message;
  }

  function record(): Promise<void> {
    if (!correcting) return save({ game: draft });
    const { bout, game, was, notation } = correcting;
    // A ruling made meanwhile adds a game, and leaves this one as it was.
    const untouched = JSON.stringify(bouts[bout]?.games[game]) === JSON.stringify(was);
    return save(
      changed(bout, ({ games }) => ({ games: games.toSpliced(game, 1, draft) })),
      untouched ? reading.notation : notation,
    );
  }

  const unsent = (): boolean => draft !== correcting?.was && events(draft).length > 0 && !saving;
  export const hasNewGame = (): boolean => !correcting && events(draft).length > 0;

  // A match that is ended from elsewhere has no room for the game.
  $effect(() => {
    if (isOpen(row) || !hasNewGame() || saving) return;
    toast(t("match-not-saved", { table }), "warning");
    start();
  });
  useUnsaved(() => unsent() && t("quit-clicked-game", { table }));
  onDestroy(() => {
    if (unsent()) toast(t("match-not-saved", { table }), "warning");
  });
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
          size="small"
          icon={Pencil}
          label={t("match-correct", { name })}
          onclick={edit}
        />{/if}
      <Button
        size="small"
        icon={Trash2}
        label={t("match-remove", { name })}
        onclick={() => save(remove)}
      />
    </span>
  </li>
{/snippet}

<TableDrawing
  {row}
  tally={reading.tally}
  bind:game={() => (isDrawn ? BLANK : draft), (game) => (draft = game)}
  disabled={!isOpen(row) && !correcting}
/>
{#if undrawn.length > 0}
  <ul class="undrawn plain-list grid gap-1">
    {#each undrawn as { event, text } (event)}
      <li class="row chosen">
        <span class="grow small">{text}</span>
        <Button
          size="small"
          icon={X}
          label={t("match-remove", { name: text })}
          onclick={() => strike(event)}
        />
      </li>
    {/each}
  </ul>
{/if}
{#if isOpen(row) || correcting}
  <div class="row">
    <p class="grow muted small">
      {correcting ? t("match-correcting", { game: correcting.game + 1 }) : t("match-how")}
      {#if undrawn.length > 0}{t("match-kept")}{/if}
    </p>
    {#if drawn_game}
      <Button aria-pressed={isDrawn} onclick={() => (draft = isDrawn ? BLANK : drawn_game)}>
        {t("event-drawn")}
      </Button>
    {/if}
    {#if correcting}<Button onclick={() => start()}>{t("action-cancel")}</Button>{/if}
    <Button variant="primary" disabled={events(draft).length === 0} onclick={record}>
      {t("match-record")}{#if draft.points.length > 0 && !drawn_game}<span class="figures">
          {score}
        </span>{/if}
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
  <ol class="plain-list ruled">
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
        () => correct(bout, game, shown),
        correcting?.bout === bout && correcting.game === game,
      )}
    {/each}
  </ol>
{/each}
<p class={["sentence", { over: !isOpen(row) }]} role="status">{reading.sentence}</p>

<style>
  li {
    padding: 2px 0 2px var(--space-1);
  }
  .chosen {
    background: var(--accent-soft);
  }
  .undrawn li {
    padding-left: var(--space-2);
    border: 1px solid var(--accent);
    border-radius: var(--radius);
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
