import { createContext } from "svelte";
import type { EntrantId, TieBreak } from "../lib/bindings";

/** What the side panel shows of a team. */
export interface Selected {
  team: EntrantId;
  tab: "card" | "why";
  /** The sum to unfold. */
  tiebreak?: TieBreak;
}

/** What the screen offers each of its views. */
interface Selection {
  team: EntrantId | undefined;
  search: string;
  /** Opens the panel on a team: on the sum of a tie-break if one is given. */
  select: (team: EntrantId, tiebreak?: TieBreak) => void;
}

export const [useSelection, provideSelection] = createContext<() => Selection>();

/** Lets the arrow keys, Home and End go between the teams' buttons in a table. */
export function stepThroughTeams(area: HTMLElement): () => void {
  function step(event: KeyboardEvent): void {
    const buttons = [...area.querySelectorAll<HTMLElement>("[data-team]")];
    const at = buttons.findIndex((button) => button === event.target);
    const to = { ArrowDown: at + 1, ArrowUp: at - 1, Home: 0, End: buttons.length - 1 }[event.key];
    if (at < 0 || to === undefined) return;
    event.preventDefault();
    buttons[to]?.focus();
  }
  area.addEventListener("keydown", step);
  return () => area.removeEventListener("keydown", step);
}
