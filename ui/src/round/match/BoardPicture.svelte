<!-- @component A board, seen from the White team's side: it has the white pieces on board 1. -->
<script lang="ts">
  import type { Board } from "../../lib/bindings";
  import { t } from "../../lib/words";

  const { board }: { board: Board } = $props();
  const LINES = [0, 1, 2, 3, 4, 5, 6, 7];
  const darkSquares = LINES.flatMap((y) =>
    LINES.filter((x) => (x + y) % 2).map((x) => `M${x} ${y}h1v1h-1z`),
  );
</script>

<div>
  <svg viewBox="0 0 8 8" aria-hidden="true">
    <rect width="8" height="8" />
    <path d={darkSquares.join("")} />
    {#each [0, 1, 6, 7] as y (y)}
      {#each LINES as x (x)}
        <circle
          cx={x + 0.5}
          cy={y + 0.5}
          r={y % 7 ? 0.2 : 0.3}
          class={{ white: y > 3 === (board === "1") }}
        />
      {/each}
    {/each}
  </svg>
  <span class="card small">{t("board-n", { board })}</span>
</div>

<style>
  div {
    display: grid;
    place-items: center;
  }
  div > * {
    grid-area: 1 / 1;
  }
  svg {
    width: 100%;
    border-radius: var(--space-1);
  }
  rect {
    fill: var(--surface);
  }
  path {
    fill: var(--line-strong);
    opacity: 0.35;
  }
  circle {
    fill: var(--team-black);
    stroke: var(--line-strong);
    stroke-width: 0.06;
  }
  .white {
    fill: var(--team-white);
  }
  span {
    z-index: 0;
    padding: 1px var(--space-2);
    font-weight: 600;
  }
</style>
