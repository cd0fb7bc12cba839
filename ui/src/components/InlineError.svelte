<!-- @component An error shown where it arose. Draws nothing without a message. -->
<script lang="ts">
  import CircleAlert from "@lucide/svelte/icons/circle-alert";

  const { message }: { message?: string | null } = $props();
</script>

{#if message}
  <p role="alert"><CircleAlert size={15} /><span>{message}</span></p>
{/if}

<style>
  p {
    display: flex;
    gap: 6px;
    color: var(--danger);
    font-size: var(--text-sm);
    overflow-wrap: anywhere;
    white-space: normal;
  }
  p :global(svg) {
    margin-top: 2px;
  }
</style>
