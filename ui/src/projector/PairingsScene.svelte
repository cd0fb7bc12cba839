<!-- @component The latest round, with its results as they come. -->
<script lang="ts">
  import type { IdleView, MatchView, Serving } from "../lib/bindings";
  import { query } from "../lib/query.svelte";
  import { t } from "../lib/words";
  import Name from "./Name.svelte";
  import Pages from "./Pages.svelte";
  import Slide from "./Slide.svelte";

  const { event, serving }: { event: string; serving: Serving | null } = $props();
  const view = query(() => ({ query: "round", round: null }));
  const round = $derived(view.value);
  const rows = $derived<(MatchView | IdleView)[]>(round ? [...round.matches, ...round.byes] : []);

  function note({ title, verdict }: MatchView, roomy: boolean): string | null {
    if (verdict.finish === "walkover") return t("projector-walkover");
    if (verdict.status === "not-started") return title;
    if (!roomy) return null;
    return verdict.status === "playing" ? t("ending-playing") : title;
  }
</script>

{#if round}
  <Slide title={round.title} subtitle={event} {serving}>
    {#key round.number}
      <Pages lists={[rows]} across={1}>
        {#snippet heading()}
          <div class="line">
            <span class="number"><span class="word">{t("word-table")}</span></span>
            <span class="white word"><span class="mark"></span>{t("phone-white-sits-first")}</span>
            <span class="middle"></span>
            <span class="black word"><span class="mark"></span>{t("colour-black")}</span>
          </div>
        {/snippet}
        {#snippet row(item, roomy)}
          {#if "table" in item}
            {const { winner } = $derived(item.verdict)}
            {const remark = $derived(note(item, roomy))}
            <div class="line" data-table={item.table}>
              <span class="number figures"><b>{item.table}</b></span>
              <div class={["white", { lost: winner === "black" }]}>
                <Name team={item.white.team} {roomy} />
              </div>
              <div class={["middle", { roomy }]}>
                {#if item.score}
                  <b
                    class={[
                      "score figures",
                      { over: winner, long: item.verdict.deciders.length > 0 },
                    ]}
                  >
                    {item.score}
                  </b>
                {:else if !item.title}
                  <b class="score">–</b>
                {/if}
                {#if remark}<span class="note">{remark}</span>{/if}
              </div>
              <div class={["black", { lost: winner === "white" }]}>
                <Name team={item.black.team} {roomy} />
              </div>
            </div>
          {:else}
            <div class="line">
              <span class="number"></span>
              <div class="white"><Name team={item.side.team} {roomy} /></div>
              <span class="middle"></span>
              <span class="black"><span class="bye">{item.name}</span></span>
            </div>
          {/if}
        {/snippet}
      </Pages>
    {/key}
  </Slide>
{/if}

<style>
  .line {
    --figure: min(var(--row) * 0.6, 9em);
    display: flex;
    align-items: center;
    height: 100%;
    padding-right: 1.5em;
  }

  .number {
    width: max(11em, var(--figure) * 1.9);
    color: var(--accent);
    text-align: center;
  }

  b {
    font-size: var(--figure);
    font-weight: 750;
    line-height: 1;
    white-space: nowrap;
  }

  .white,
  .black {
    display: flex;
    flex: 1;
    align-items: center;
    min-width: 0;
  }

  .white {
    justify-content: end;
    text-align: right;
  }

  .lost {
    --weight: 450;
    color: var(--text-muted);
  }

  .middle {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0 0.8em;
    width: max(21em, var(--figure) * 3.1);
    text-align: center;
  }

  .roomy {
    flex-direction: column;
  }

  .score {
    color: var(--text-muted);
    font-size: calc(var(--figure) * 0.85);
    font-weight: 500;
  }

  .over {
    padding: 0.12em 0.35em;
    border-radius: 0.25em;
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 750;
  }

  .long {
    font-size: min(var(--figure) * 0.6, 3.2em);
  }

  .note {
    color: var(--text-muted);
    font-size: 2.7em;
    font-weight: 500;
    line-height: 1.1;
  }

  .bye {
    color: var(--text-muted);
    font-size: calc(var(--figure) * 0.7);
  }

  .word {
    gap: 0.4em;
    color: var(--text-muted);
    font-size: 2.8em;
  }

  .mark {
    width: 0.9em;
    height: 0.9em;
    border: 0.1em solid var(--line-strong);
    border-radius: 50%;
    background: var(--team-white);
  }

  .black .mark {
    background: var(--team-black);
  }
</style>
