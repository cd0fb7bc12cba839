<!-- @component What an empty screen says, with the buttons that fill it. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Icon } from "./icon";

  interface Props {
    icon: Icon;
    title: string;
    text?: string;
    children?: Snippet;
  }

  const { icon: Glyph, title, text, children }: Props = $props();
</script>

<div class="empty stack gap-1">
  <div class="roundel"><Glyph size={24} strokeWidth={1.75} /></div>
  <h2>{title}</h2>
  {#if text}<p class="muted">{text}</p>{/if}
  {#if children}<div class="row">{@render children()}</div>{/if}
</div>

<style>
  .empty {
    align-items: center;
    max-width: 480px;
    margin: auto;
    padding: 56px var(--space-5);
    text-align: center;
  }
  .roundel {
    margin-bottom: var(--space-2);
    padding: var(--space-3);
  }
  .row {
    margin-top: var(--space-3);
  }
</style>
