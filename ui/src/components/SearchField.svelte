<script lang="ts">
  import Search from "@lucide/svelte/icons/search";
  import type { HTMLInputAttributes } from "svelte/elements";

  interface Props extends HTMLInputAttributes {
    label: string;
    value: string;
    element?: HTMLInputElement;
  }

  let { label, value = $bindable(), element = $bindable(), ...rest }: Props = $props();
</script>

<div class="search">
  <Search size={15} />
  <input
    class="input"
    role="searchbox"
    aria-label={label}
    placeholder={label}
    autocomplete="off"
    spellcheck="false"
    bind:value
    bind:this={element}
    onkeydown={(event) => event.key === "Escape" && (value = "")}
    {...rest}
  />
</div>

<style>
  .search {
    position: relative;
    width: 260px;
    max-width: 100%;
  }
  .search :global(svg) {
    position: absolute;
    top: 9px;
    left: 10px;
    color: var(--text-muted);
    pointer-events: none;
  }
  input {
    padding-left: var(--space-6);
  }
</style>
