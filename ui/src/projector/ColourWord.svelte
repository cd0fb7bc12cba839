<!-- @component White or Black as a mark before a text, in the size of the type around it. -->
<script lang="ts">
  import type { Colour } from "../lib/bindings";

  const { colour, text }: { colour: Colour; text: string } = $props();
</script>

<span class="row {colour}">{text}</span>

<style>
  span {
    gap: 0.4em;
    height: 100%;
    white-space: nowrap;
  }

  span::before {
    flex: none;
    width: 0.9em;
    height: 0.9em;
    border: 0.1em solid var(--line-strong);
    border-radius: 50%;
    background: var(--team-white);
    content: "";
  }

  .black::before {
    background: var(--team-black);
  }
</style>
