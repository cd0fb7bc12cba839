<!-- @component White or Black, as a mark and a word. -->
<script lang="ts">
  import type { Colour } from "../lib/bindings";
  import { t } from "../lib/words";

  interface Props {
    colour: Colour;
    /** Leaves the word to screen readers, where a heading already gives it. */
    hideWord?: boolean;
  }

  const { colour, hideWord = false }: Props = $props();
</script>

<span class="colour">
  <span class="mark {colour}"></span>
  <span class={{ "visually-hidden": hideWord }}>{t(`colour-${colour}`)}</span>
</span>

<style>
  .colour {
    position: relative;
    display: inline-flex;
    align-items: center;
    gap: 0.45em;
  }
  .mark {
    flex: none;
    width: 0.9em;
    height: 0.9em;
    border: 1px solid var(--text-muted);
    border-radius: 50%;
    forced-color-adjust: none;
  }
  .white {
    background: var(--team-white);
  }
  .black {
    background: var(--team-black);
  }
</style>
