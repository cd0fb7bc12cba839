import { go, place } from "../lib/navigation.svelte";
import { printAndTell } from "./printing";

/** The next step after pairing: first to see the sheet, and from there to print it. */
export async function printPairings(round: number): Promise<void> {
  const seen = place.screen === "print";
  go("print", { sheet: "pairings", round });
  if (seen) await printAndTell({ sheet: "pairings", selection: { round } });
}
