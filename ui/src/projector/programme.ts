/** Which scenes the projector shows at each moment of the evening. */
import type { Overview, Projection, Scene, WallView } from "../lib/bindings";

/** The scenes that can be pinned, and those that only the programme can choose. */
export type SceneId = Scene | "scoreboard" | "prize-giving" | "break";

/** A scene, and any that takes turns with it. */
export interface Programme {
  first: SceneId;
  second?: SceneId;
  /** How many pages of the first are shown before the second has a turn. */
  lead?: number;
  /** The second scene then stays, and the turns end. */
  once?: boolean;
}

/** These pages take about a minute, which is time to find a table or to applaud a winner. */
const LEAD_PAGES = 6;

/** Where partners rotate, the round is listed player by player until its first result is in. */
export function isSeating({ round, under_way }: WallView): boolean {
  return Boolean(round?.individuals) && !under_way;
}

function tablesOf(wall: WallView): SceneId {
  return wall.scoreboard.length > 0 && !isSeating(wall) ? "scoreboard" : "pairings";
}

function inPlay(wall: WallView): Programme {
  const first = tablesOf(wall);
  const { after, tables } = wall.standings;
  const isKnockoutOnScoreboard = first === "scoreboard" && wall.round?.knockout;
  if (after === 0 || tables.length === 0 || isKnockoutOnScoreboard) return { first };
  return { first, second: "standings", lead: wall.under_way ? 0 : LEAD_PAGES };
}

function atTheEnd({ prize_giving }: WallView): Programme {
  if (prize_giving?.is_over === false) return { first: "prize-giving" };
  if (!prize_giving?.revealed.length) return { first: "podium" };
  return { first: "prize-giving", second: "podium", lead: LEAD_PAGES, once: true };
}

/** The programme while no scene is pinned. */
export function programmeFor(
  { next, paired_rounds, complete_rounds }: Overview,
  wall: WallView,
  onBreak: boolean,
): Programme {
  if (paired_rounds === 0) return { first: "teams" };
  if (next.step.code === "finished") return atTheEnd(wall);
  const usual: Programme = complete_rounds < paired_rounds ? inPlay(wall) : { first: "standings" };
  return onBreak ? { first: "break", second: usual.first } : usual;
}

/** The pinned scene, for as long as it has something to show. */
export function pinnedScene(
  wall: WallView,
  { pinned, message }: Projection,
  serving: boolean,
): SceneId | undefined {
  const available: Record<Scene, boolean> = {
    teams: true,
    pairings: wall.round !== null,
    standings: wall.standings.after > 0,
    podium: Boolean(wall.prizes?.after),
    series: true,
    address: serving,
    message: message !== "",
  };
  if (!pinned || !available[pinned]) return undefined;
  return pinned === "pairings" ? tablesOf(wall) : pinned;
}
