<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import Button from "../components/Button.svelte";
  import Notice from "../components/Notice.svelte";
  import { dismiss, toasts } from "../lib/toasts.svelte";
  import { t } from "../lib/words";
</script>

<div class="toasts" role="status">
  {#each toasts as { id, tone, text } (id)}
    <div class="toast">
      <Notice {tone}>
        {text}
        {#snippet actions()}
          <Button
            variant="ghost"
            size="small"
            icon={X}
            label={t("action-close")}
            onclick={() => dismiss((toast) => toast.id === id)}
          />
        {/snippet}
      </Notice>
    </div>
  {/each}
</div>

<style>
  .toasts {
    position: fixed;
    z-index: 30;
    right: var(--space-4);
    bottom: var(--space-4);
    display: grid;
    justify-items: end;
    gap: var(--space-2);
    max-width: 480px;
    pointer-events: none;
  }
  .toast {
    border-radius: calc(var(--radius) + 2px);
    box-shadow: var(--shadow);
  }
  /* Clicks reach what lies beneath a message, so that none stands in the way of a result. */
  .toast :global(button) {
    pointer-events: auto;
  }
</style>
