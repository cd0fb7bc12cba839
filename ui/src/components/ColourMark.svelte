<!-- @component White or Black, as a mark and a word. -->
<script lang="ts">
  import type { Colour } from "../lib/bindings";
  import { t } from "../lib/words";

  /** `text` takes the place of the colour's name. */
  const { colour, text }: { colour: Colour; text?: string } = $props();
</script>

<span class="colour-mark">
  <span class="mark {colour}"></span>
  <span>{text ?? t(`colour-${colour}`)}</span>
</span>

<style>
  .colour-mark {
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
