<!-- @component Opens the projector's window and chooses what it shows, with a picture of that. -->
<script lang="ts">
  import MonitorOff from "@lucide/svelte/icons/monitor-off";
  import MonitorUp from "@lucide/svelte/icons/monitor-up";
  import Button from "../components/Button.svelte";
  import InlineError from "../components/InlineError.svelte";
  import Select from "../components/Select.svelte";
  import TextField from "../components/TextField.svelte";
  import { call, callOrToast } from "../lib/backend";
  import type { Projection, ProjectorState, Scene, Serving } from "../lib/bindings";
  import { useOverview } from "../lib/overview";
  import { query } from "../lib/query.svelte";
  import { t } from "../lib/words";
  import Board from "../projector/Board.svelte";
  import { pinnedScene } from "../projector/programme";
  import { likelyDisplay } from "./state.svelte";

  const { projector, serving }: { projector: ProjectorState; serving: Serving | null } = $props();
  const SCENES: Scene[] = ["pairings", "standings", "podium", "teams", "address", "message"];
  const LONGEST_MESSAGE = 160;
  const overview = useOverview();
  const wall = query(() => ({ query: "wall" }));

  const { projection, displays } = $derived(projector);
  const shownMessage = $derived(projection.message);
  let message = $derived(shownMessage);
  let error = $state<string>();

  /** A display's index, or `null` for a window. Full screen would hide the desk on its own display. */
  let chosen = $state<number | null>();
  const likely = $derived(likelyDisplay(displays));
  const display = $derived(
    chosen === null || (chosen !== undefined && displays[chosen]) ? chosen : likely,
  );
  const places = $derived([
    ...displays.map(({ width, height, has_desk }, value) => ({
      value,
      label: t("hall-display", { number: value + 1, width, height, own: String(has_desk) }),
    })),
    { value: null, label: t("hall-in-window") },
  ]);

  const setup = query(() => ({ query: "setup" }));
  const series: Scene[] = $derived(
    setup.value?.settings.series || projection.pinned === "series" ? ["series"] : [],
  );
  const scenes = $derived([
    { value: null, label: t("hall-scene-following") },
    ...[...SCENES, ...series].map((value) => ({ value, label: t(`hall-scene-${value}`) })),
  ]);
  const waiting = $derived(
    projection.pinned && wall.value && !pinnedScene(wall.value, projection, serving !== null),
  );

  async function toggle(): Promise<void> {
    const result = await (projector.open
      ? call("close_projector")
      : call("open_projector", { display }));
    error = result.failure?.message;
  }

  async function show(changes: Partial<Projection>): Promise<void> {
    await callOrToast("set_projection", { projection: { ...projection, ...changes } });
  }

  function announce(event: SubmitEvent): void {
    event.preventDefault();
    void show({ message: message.trim() });
  }
</script>

<div class="row">
  <h2>{t("hall-projector")}</h2>
  <span class={["badge", { accent: projector.open }]}>
    {t(projector.open ? "hall-open" : "hall-closed")}
  </span>
</div>

<div class="preview" role="img" aria-label={t("hall-preview")}>
  <div inert>
    {#if wall.value}<Board overview={overview()} wall={wall.value} {projection} {serving} />{/if}
  </div>
</div>

<div class="fields grid align-end">
  <Select
    label={t("hall-where")}
    value={display}
    options={places}
    disabled={projector.open}
    onchange={(value) => (chosen = value)}
  />
  <Button icon={projector.open ? MonitorOff : MonitorUp} onclick={toggle}>
    {t(projector.open ? "hall-close-projector" : "hall-open-projector")}
  </Button>
</div>
<InlineError message={error} />
{#if displays.length < 2 && !projector.open}<p class="muted small">{t("hall-one-display")}</p>{/if}

<Select
  label={t("hall-scene")}
  value={projection.pinned}
  options={scenes}
  hint={waiting ? t("hall-scene-waiting") : undefined}
  onchange={(pinned) => show({ pinned })}
/>

<form class="fields grid align-end" onsubmit={announce}>
  <TextField
    label={t("hall-message")}
    placeholder={t("hall-message-example")}
    maxlength={LONGEST_MESSAGE}
    bind:value={message}
  />
  {#if shownMessage && message.trim() === shownMessage}
    <Button onclick={() => show({ message: "" })}>{t("hall-remove-message")}</Button>
  {:else}
    <Button type="submit">{t("hall-show-message")}</Button>
  {/if}
</form>

<style>
  .preview {
    position: relative;
    align-self: center;
    width: min(100%, 64vh);
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    aspect-ratio: 16 / 9;
  }

  /* Drawn large and scaled down, since webviews have a smallest type size. */
  .preview > div {
    position: absolute;
    width: 400%;
    height: 400%;
    transform: scale(0.25);
    transform-origin: 0 0;
  }

  .fields {
    grid-template-columns: minmax(0, 1fr) auto;
  }
</style>
