<script lang="ts">
  import type { HTMLButtonAttributes } from "svelte/elements";
  import type { Icon } from "./icon";

  interface Props extends HTMLButtonAttributes {
    /** By default a button with text is secondary, and an icon by itself is a ghost. */
    variant?: "primary" | "secondary" | "ghost" | "danger";
    size?: "small" | "medium" | "large";
    icon?: Icon;
    /** The name and tooltip of a button that shows only its icon. */
    label?: string;
  }

  const {
    size = "medium",
    icon: Glyph,
    label,
    children,
    variant = children ? "secondary" : "ghost",
    class: extra,
    ...rest
  }: Props = $props();
</script>

<button
  type="button"
  class={[variant, size, { square: !children }, extra]}
  aria-label={label}
  title={label}
  {...rest}
>
  {#if Glyph}<Glyph size={size === "small" ? 14 : 16} />{/if}
  {@render children?.()}
</button>

<style>
  button {
    --height: var(--control);
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 6px;
    height: var(--height);
    padding: 0 var(--space-3);
    border: 1px solid transparent;
    border-radius: var(--radius);
    font-size: var(--text-md);
    font-weight: 500;
    white-space: nowrap;
  }
  .small {
    --height: 26px;
    padding: 0 var(--space-2);
    font-size: var(--text-sm);
  }
  .large {
    --height: 38px;
    gap: var(--space-2);
    padding: 0 var(--space-4);
    font-weight: 600;
  }
  .square {
    width: var(--height);
    padding: 0;
  }
  .primary {
    background: var(--accent);
    color: var(--on-accent);
  }
  /* :where() keeps a hover from outweighing the disabled look. */
  .primary:where(:hover) {
    background: var(--accent-hover);
  }
  .secondary,
  .danger {
    border-color: color-mix(in srgb, var(--line-strong) 55%, transparent);
    background: var(--surface);
  }
  .secondary:where(:hover) {
    background: var(--surface-hover);
  }
  .ghost {
    color: var(--text-muted);
  }
  .ghost:where(:hover) {
    background: color-mix(in srgb, var(--text) 7%, transparent);
    color: var(--text);
  }
  .danger {
    color: var(--danger);
  }
  .danger:where(:hover) {
    background: var(--danger-soft);
  }
  button[aria-pressed="true"] {
    border-color: var(--accent);
    background: var(--accent-soft);
    color: var(--accent);
  }
  button:is(:disabled, [aria-disabled="true"]) {
    border-color: transparent;
    background: color-mix(in srgb, var(--text) 7%, transparent);
    color: color-mix(in srgb, var(--text-muted) 70%, transparent);
    cursor: default;
  }
  .ghost:is(:disabled, [aria-disabled="true"]) {
    background: none;
  }
</style>
