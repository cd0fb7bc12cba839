/** Lets the two scenes of a programme take turns, each for all its pages. */
import type { Programme, SceneId } from "./programme";

export interface Turns {
  readonly scene: SceneId;
  /** Another scene is waiting, so even a lone page is turned. */
  readonly takesTurns: boolean;
  /** Tells that a page has been shown for its time. */
  turned: (wasLast: boolean) => void;
}

/** The turns start over with a new first scene, and when `occasion` gives a new value. */
export function takeTurns(programme: () => Programme, occasion: () => unknown): Turns {
  const { first, second, lead = 0, once } = $derived(programme());
  const start = $derived(`${first} ${String(occasion())}`);
  let now = $derived({ start, pages: 0, atSecond: false });
  const scene = $derived((now.atSecond && second) || first);
  const takesTurns = $derived(second !== undefined && !(once && now.atSecond));

  return {
    get scene() {
      return scene;
    },
    get takesTurns() {
      return takesTurns;
    },
    turned(wasLast) {
      const pages = now.pages + 1;
      const changes = wasLast && takesTurns && (now.atSecond || pages >= lead);
      now = { start, pages, atSecond: takesTurns ? now.atSecond !== changes : scene !== first };
    },
  };
}
