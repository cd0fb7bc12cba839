/** Taking entry fees. */
import Banknote from "@lucide/svelte/icons/banknote";
import Smartphone from "@lucide/svelte/icons/smartphone";
import type { Command, FeeLine, FeesView, PaidBy, EntrantId } from "../lib/bindings";
import { matches } from "../lib/words";

/** The ways to pay that have a button and a key. No search begins with either key. */
export const WAYS = [
  { by: "swish", icon: Smartphone, key: "+" },
  { by: "cash", icon: Banknote, key: "-" },
] as const;

export function pay(lines: FeeLine[], by: PaidBy, amount: string | null = null): Command {
  return { command: "pay", players: lines.map(({ player }) => player), by, amount };
}

/** The lines of each team's players, by seat. */
export function linesByTeam({ lines }: FeesView): Map<EntrantId, FeeLine[]> {
  const teams = new Map<EntrantId, FeeLine[]>();
  for (const line of lines) {
    if (line.team === null || line.seat === null) continue;
    const seats = teams.get(line.team) ?? [];
    seats[line.seat] = line;
    teams.set(line.team, seats);
  }
  return teams;
}

/** The one player that a search was for, unless it was for the team. */
export function searchedFor(team: FeeLine[], search: string): FeeLine | undefined {
  if (/^[\s\d]*$/.test(search)) return undefined;
  const [line, other] = team.filter(({ form }) => matches(form.name, search));
  return line && !other && !matches(line.team_name, search) ? line : undefined;
}
