<!-- @component A result's games, one after the other on a line. -->
<script lang="ts">
  import type { Reading } from "../lib/bindings";

  const { reading }: { reading: Reading } = $props();
  const games = $derived(reading.bouts.flatMap((bout) => bout.games));
</script>

<span class="muted small">{games.map((game) => game.events.join(" + ")).join(" · ")}</span>

<style>
  span {
    display: block;
    line-height: 1.35;
  }
</style>
