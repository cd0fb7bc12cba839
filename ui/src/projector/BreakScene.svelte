<!-- @component The countdown of a break. -->
<script lang="ts">
  import Countdown from "../components/Countdown.svelte";
  import type { BreakView } from "../lib/bindings";
  import { t } from "../lib/words";
  import Fit from "./Fit.svelte";
  import Pages from "./Pages.svelte";
  import Slide from "./Slide.svelte";

  const { pause }: { pause: BreakView } = $props();
</script>

<Slide title={pause.title}>
  <Pages pages={[pause]}>
    {#snippet show({ ends, text })}
      <div class="break stack gap-0">
        <p class="label"><Fit size="6em">{t("projector-time-left")}</Fit></p>
        <div class="left"><Countdown {ends} /></div>
        <p><Fit size="9em">{text}</Fit></p>
      </div>
    {/snippet}
  </Pages>
</Slide>

<style>
  .break {
    --across: center;
    flex: 1;
    justify-content: center;
    padding-bottom: 4em;
  }

  .left {
    height: 1.25em;
    color: var(--accent);
    font-size: 32em;
    font-weight: 750;
    line-height: 1.25;
    text-align: center;
    contain: strict;
  }

  p {
    height: 12em;
    font-weight: 600;
  }

  .label {
    height: 8em;
    margin-bottom: -3em;
    color: var(--text-muted);
  }
</style>
