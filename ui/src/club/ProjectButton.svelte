<!-- @component Puts a series' table on the projector, which follows the choice until it is taken off. -->
<script lang="ts">
  import MonitorOff from "@lucide/svelte/icons/monitor-off";
  import MonitorUp from "@lucide/svelte/icons/monitor-up";
  import Button from "../components/Button.svelte";
  import { likelyDisplay, useHall } from "../hall/state.svelte";
  import { call, callOrToast } from "../lib/backend";
  import type { SeriesChoice } from "../lib/bindings";
  import { shell } from "../lib/shell.svelte";
  import { t } from "../lib/words";

  const { choice }: { choice: SeriesChoice } = $props();
  const { name, category } = $derived(choice);
  const hall = useHall({ poll: false });
  const projector = $derived(hall.value?.projector);
  const shown = $derived(projector?.open && projector.projection.pinned === "series");

  $effect(() => {
    if (shown) void call("project_series", { choice: { name, category } });
  });

  async function toggle(): Promise<void> {
    if (!projector) return;
    const [{ projection, displays }, show] = [projector, !shown];
    if (show) await call("project_series", { choice });
    await call("set_projection", { projection: { ...projection, pinned: show ? "series" : null } });
    if (show) await callOrToast("open_projector", { display: likelyDisplay(displays) });
    // With no tournament open, the projector has nothing to go back to.
    else if (!shell.file) await callOrToast("close_projector");
  }
</script>

<Button icon={shown ? MonitorOff : MonitorUp} onclick={toggle}>
  {t(shown ? "club-unproject" : "club-project")}
</Button>
