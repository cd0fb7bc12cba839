/** What the projector shows. */
import type { Overview, Projection, Scene } from "../lib/bindings";

/** The scene that suits the moment of the evening. */
function following({ next, paired_rounds, complete_rounds }: Overview): Scene {
  if (paired_rounds === 0) return "teams";
  if (next.step.code === "finished") return "podium";
  return complete_rounds < paired_rounds ? "pairings" : "standings";
}

/** The pinned scene, for as long as it has something to show. */
export function sceneOf(
  overview: Overview,
  { pinned, message }: Projection,
  serving: boolean,
): Scene {
  const available: Record<Scene, boolean> = {
    teams: true,
    pairings: overview.paired_rounds > 0,
    standings: overview.complete_rounds > 0,
    podium: overview.complete_rounds > 0,
    address: serving,
    message: message !== "",
  };
  return pinned && available[pinned] ? pinned : following(overview);
}
