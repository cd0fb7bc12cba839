<!-- @component The prize-giving at the desk: whom to call next, and the steps forward and back. -->
<script lang="ts">
  import Trophy from "@lucide/svelte/icons/trophy";
  import Undo2 from "@lucide/svelte/icons/undo-2";
  import Button from "../components/Button.svelte";
  import type { PrizeDesk } from "../lib/bindings";
  import { t } from "../lib/words";
  import { hidePrize, revealPrize } from "./prize-giving";

  const { desk }: { desk: PrizeDesk } = $props();
  const { shown, total, next } = $derived(desk);
</script>

<div class="row">
  <h2>{t("prize-giving")}</h2>
  <span class={["badge", { accent: !next }]}>{t("prize-giving-count", { shown, total })}</span>
</div>

<div class="next padded" aria-live="polite">
  {#if next}
    <p class="muted">{t("prize-giving-next", { prize: next.title })}</p>
    <ul class="plain-list">
      {#each next.teams as { name, players }, index (index)}
        <li><strong>{name}</strong> <span class="muted">{players}</span></li>
      {/each}
    </ul>
  {:else}
    <p>{t("prize-giving-over")}</p>
  {/if}
</div>

<div class="row wrap">
  <Button icon={Trophy} disabled={!next} onclick={() => revealPrize(false)}>
    {t("prize-giving-reveal")}
  </Button>
  <Button icon={Undo2} disabled={shown === 0} onclick={hidePrize}>{t("prize-giving-back")}</Button>
  <span class="grow"></span>
  <Button variant="ghost" disabled={!next} onclick={() => revealPrize(true)}>
    {t("prize-giving-all")}
  </Button>
</div>

<style>
  /* The buttons stay under the pointer, however many teams share a prize. */
  .next {
    order: 1;
    border-radius: var(--radius);
    background: var(--surface-sunken);
    overflow-wrap: anywhere;
  }

  strong {
    margin-right: var(--space-1);
    font-size: var(--text-xl);
  }
</style>
