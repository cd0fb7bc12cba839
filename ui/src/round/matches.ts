/** Finding and telling apart the matches of a round. */
import type { MatchKey, MatchView, RoundView } from "../lib/bindings";
import { teamMatches } from "../lib/words";

export function idOf({ round, white, black }: MatchKey): string {
  return `${round}:${white}:${black}`;
}

export function isOpen(row: MatchView): boolean {
  return row.verdict.status !== "finished";
}

export function matchesOf(round: RoundView, section: RoundView["sections"][number]): MatchView[] {
  return section.matches.flatMap((index) => round.matches[index] ?? []);
}

/** The matches that a search fits: one by its number, or by name with the open ones first. */
export function findMatches(rows: MatchView[], search: string): MatchView[] {
  if (!search) return [];
  if (/^\d+$/.test(search)) {
    // Players name the table that they sat at, which in a queue is not their match's number.
    const seated = rows.filter((row) => isOpen(row) && row.seat?.table === Number(search));
    return [...seated, ...rows.filter((row) => row.table === Number(search))];
  }
  const named = rows.filter(({ white, black }) =>
    [white, black].some(({ team }) => teamMatches(team, search)),
  );
  return [...named.filter(isOpen), ...named.filter((row) => !isOpen(row))];
}

/** Some matches have had to wait for a table, so their numbers are not those of tables. */
export function hasQueue(round: RoundView): boolean {
  return round.matches.some(({ seat }) => seat);
}
