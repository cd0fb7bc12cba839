<!-- @component The messages, in a strip under the screen. They take room, and so cover nothing. -->
<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import Button from "../components/Button.svelte";
  import Notice from "../components/Notice.svelte";
  import { dismiss, toasts } from "../lib/toasts.svelte";
  import { t } from "../lib/words";
</script>

<div class="toasts grid gap-1 no-shrink" role="status">
  {#each toasts as { id, tone, text } (id)}
    <div class="toast">
      <Notice {tone}>
        {text}
        {#snippet actions()}
          <Button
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
    max-height: 30vh;
    overflow: auto;
  }
  .toasts:has(.toast) {
    padding: var(--space-2) var(--space-5);
    border-top: 1px solid var(--line);
    background: var(--surface);
  }
  .toast :global(.notice) {
    padding-block: 5px;
  }
</style>
