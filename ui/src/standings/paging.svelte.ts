/** A field of hundreds is drawn a part at a time, as it is scrolled to. */
import type { StandingsRow } from "../lib/bindings";
import { matches } from "../lib/words";

const STEP = 60;

export interface Paged {
  /** For each table: its rows that are drawn, each with its index among all of them. */
  readonly tables: { row: StandingsRow; line: number }[][];
  /** How many rows that match the search are not drawn yet. */
  readonly left: number;
  more: () => void;
}

export function isFound(team: StandingsRow["team"], search: string): boolean {
  return search === "" || matches(`${team.name} ${team.players}`, search);
}

export function paged(tables: () => StandingsRow[][], search: () => string): Paged {
  let limit = $derived.by(() => {
    void search();
    return STEP;
  });
  const found = $derived(
    tables().map((rows) =>
      rows.map((row, line) => ({ row, line })).filter(({ row }) => isFound(row.team, search())),
    ),
  );
  const drawn = $derived.by(() => {
    let room = limit;
    return found.map((rows) => {
      const part = rows.slice(0, room);
      room -= part.length;
      return part;
    });
  });
  return {
    get tables() {
      return drawn;
    },
    get left() {
      return Math.max(0, found.flat().length - limit);
    },
    more: () => (limit += STEP),
  };
}
