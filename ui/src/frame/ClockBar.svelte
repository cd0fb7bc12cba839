<!-- @component Calls to tables, a running break and the forecast. With none of them, it is not there. -->
<script lang="ts">
  import Clock from "@lucide/svelte/icons/clock";
  import Coffee from "@lucide/svelte/icons/coffee";
  import Megaphone from "@lucide/svelte/icons/megaphone";
  import Button from "../components/Button.svelte";
  import Countdown from "../components/Countdown.svelte";
  import { useClock } from "../lib/clock.svelte";
  import { run } from "../lib/commands";
  import { t } from "../lib/words";

  /** Only the latest calls are shown here, since the Round screen lists them all. */
  const MOST_CALLS = 3;

  const clock = useClock();
  const { forecast, pause, calls = [] } = $derived({ ...clock.value });
</script>

{#if forecast || pause || calls.length > 0}
  <section id="clock" aria-label={t("clock-label")}>
    <div role="status">
      {#each calls.slice(-MOST_CALLS) as { number, title, names } (number)}
        <p class="row call">
          <Megaphone size={16} />
          <strong>{title}</strong>
          <span class="truncate">{names.join(" – ")}</span>
        </p>
      {/each}
      {#if calls.length > MOST_CALLS}
        <p class="row call small">{t("clock-more-calls", { count: calls.length - MOST_CALLS })}</p>
      {/if}
    </div>
    {#if pause || forecast}
      <div class="row times wrap">
        {#if pause}
          <div class="row pause">
            <Coffee size={16} />
            <strong>{pause.title} · <Countdown ends={pause.ends} /> {t("clock-left")}</strong>
            <span class="muted">{pause.text}</span>
            <Button size="small" onclick={() => run({ command: "end-break" })}>
              {t("clock-end-break")}
            </Button>
          </div>
        {/if}
        {#if forecast}
          {const change = $derived(forecast.change)}
          {const tone = $derived(forecast.late ? "caution" : "muted")}
          <div class="row forecast">
            <Clock size={16} class={tone} />
            <strong>{forecast.text}</strong>
            {#if forecast.advice}<span class="advice {tone}">{forecast.advice}</span>{/if}
            {#if change}
              <Button
                size="small"
                onclick={() => run({ command: "set-rounds", rounds: change.rounds })}
              >
                {change.label}
              </Button>
            {/if}
          </div>
        {/if}
      </div>
    {/if}
  </section>
{/if}

<style>
  section {
    flex: none;
    border-top: 1px solid var(--line);
    background: var(--surface);
  }
  strong {
    flex: none;
  }
  .call,
  .times {
    padding: var(--space-1) var(--space-5);
  }
  .call {
    min-height: 32px;
    background: var(--accent-soft);
  }
  .call :global(svg),
  .call strong,
  .pause > :global(svg),
  .pause strong {
    color: var(--accent);
  }
  .times {
    justify-content: space-between;
    gap: var(--space-1) var(--space-5);
    min-height: 36px;
    font-size: var(--text-sm);
  }
</style>
