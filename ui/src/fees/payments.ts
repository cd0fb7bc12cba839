/** Taking entry fees. */
import Banknote from "@lucide/svelte/icons/banknote";
import Smartphone from "@lucide/svelte/icons/smartphone";
import type { Command, FeeLine, PaidBy, PersonId } from "../lib/bindings";

/** The ways to pay that have a button and a key. No search begins with either key. */
export const WAYS = [
  { by: "swish", icon: Smartphone, key: "+" },
  { by: "cash", icon: Banknote, key: "-" },
] as const;

export function pay(lines: FeeLine[], by: PaidBy, amount: string | null = null): Command {
  return { command: "pay", players: lines.map(({ player }) => player), by, amount };
}

/** Those who have not paid, or only the `chosen` one if that is among them. */
export function paying(lines: FeeLine[], chosen?: PersonId): FeeLine[] {
  const unpaid = lines.filter((line) => line.by === null);
  const own = unpaid.filter((line) => line.player === chosen);
  return own.length > 0 ? own : unpaid;
}
