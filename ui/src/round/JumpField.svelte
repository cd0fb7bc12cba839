<!-- @component The field that "/" opens, which finds a table by its number or by a name. -->
<script lang="ts">
  import Search from "@lucide/svelte/icons/search";
  import KeyHint from "../components/KeyHint.svelte";
  import { t } from "../lib/words";
  import type { Entry } from "./entry.svelte";

  const { entry }: { entry: Entry } = $props();
  const lost = $derived(Boolean(entry.search?.trim()) && !entry.picked);

  function follow(field: HTMLInputElement): void {
    if (entry.search !== undefined) field.focus();
  }
</script>

<div class="jump row">
  <Search size={15} />
  <input
    class="input"
    data-entry
    autocomplete="off"
    spellcheck="false"
    aria-label={t("round-jump")}
    aria-invalid={lost}
    placeholder={t("round-jump")}
    bind:value={() => entry.search ?? "", (text) => entry.searchFor(text)}
    onfocus={() => entry.search === undefined && entry.searchFor("")}
    onblur={() => (entry.search = undefined)}
    {@attach follow}
  />
  <span class="hint"><KeyHint keys={entry.picked ? "Enter" : "/"} /></span>
  <p class={["small", { card: lost, "visually-hidden": !lost }]} role="status">
    {#if lost}{t("round-jump-none")}{:else if entry.picked}{t("table-n", {
        table: entry.picked.table,
      })}{/if}
  </p>
</div>

<style>
  .jump {
    position: relative;
    width: 210px;
  }
  .jump > :global(svg),
  .hint {
    position: absolute;
    color: var(--text-muted);
    pointer-events: none;
  }
  .jump > :global(svg) {
    left: 9px;
  }
  .hint {
    right: 6px;
  }
  input {
    padding-inline: 30px 48px;
  }
  p.card {
    position: absolute;
    z-index: 2;
    top: calc(100% + var(--space-1));
    width: 100%;
    padding: var(--space-2);
    box-shadow: var(--shadow);
    color: var(--danger);
  }
</style>
