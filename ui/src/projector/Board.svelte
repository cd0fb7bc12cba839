<!-- @component All that the projector shows, scaled to its parent. Within it, 1em is a hundredth of the height. -->
<script lang="ts">
  import type { Overview, Projection, Serving } from "../lib/bindings";
  import AddressScene from "./AddressScene.svelte";
  import Announcement from "./Announcement.svelte";
  import PairingsScene from "./PairingsScene.svelte";
  import PodiumScene from "./PodiumScene.svelte";
  import { sceneOf } from "./scene";
  import StandingsScene from "./StandingsScene.svelte";
  import TeamsScene from "./TeamsScene.svelte";

  interface Props {
    /** None while no tournament is open. */
    overview: Overview | undefined;
    projection: Projection;
    serving: Serving | null;
  }

  const { overview, projection, serving }: Props = $props();
  const scene = $derived(overview ? sceneOf(overview, projection, serving !== null) : "message");
  const event = $derived(overview?.name ?? "");
  const { message } = $derived(projection);
</script>

<div class="frame">
  <div class="board" data-scene={scene}>
    {#if !overview || scene === "message"}
      <Announcement text={message || "Chock"} />
    {:else}
      {#if scene === "pairings"}
        <PairingsScene {event} {serving} />
      {:else if scene === "standings"}
        <StandingsScene {event} {serving} />
      {:else if scene === "podium"}
        <PodiumScene {event} {serving} />
      {:else if scene === "address" && serving}
        <AddressScene {event} {serving} />
      {:else}
        <TeamsScene {overview} {serving} />
      {/if}
      {#if message}<p class="message" style:--letters={message.length}>{message}</p>{/if}
    {/if}
  </div>
</div>

<style>
  .frame {
    height: 100%;
    container-type: size;
  }

  .board {
    --stripe: color-mix(in srgb, var(--text) 7%, var(--surface));
    display: flex;
    overflow: hidden;
    flex-direction: column;
    height: 100%;
    background: var(--surface);
    /* A 4:3 projector has less width for names, so there the width decides. */
    font-size: min(1cqh, 0.625cqw);
    line-height: 1.2;
  }

  .message {
    padding: 0.35em 1em;
    background: var(--accent);
    color: var(--on-accent);
    font-size: clamp(3.8em, 290em / var(--letters), 6em);
    font-weight: 650;
    overflow-wrap: anywhere;
    text-align: center;
  }
</style>
