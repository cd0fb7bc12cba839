<!-- @component The projector's window. -->
<script lang="ts">
  import { useHall } from "../hall/state.svelte";
  import { call } from "../lib/backend";
  import { query } from "../lib/query.svelte";
  import { t } from "../lib/words";
  import Board from "./Board.svelte";

  const hall = useHall({ poll: false });
  const { phones, projector } = $derived({ ...hall.value });
  const overview = query(() => ({ query: "overview" }));
  const wall = query(() => ({ query: "wall" }));
</script>

<svelte:window onkeydown={(event) => event.key === "Escape" && call("close_projector")} />

<main>
  <h1 class="visually-hidden">{t("hall-projector")}</h1>
  {#if projector && [overview, wall].every((view) => view.value || view.failure)}
    <Board
      overview={overview.value}
      wall={wall.value}
      projection={projector.projection}
      serving={phones?.serving ?? null}
    />
  {/if}
</main>

<style>
  main {
    height: 100%;
    cursor: none;
  }
</style>
