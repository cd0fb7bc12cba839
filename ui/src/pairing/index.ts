/** Pairing the next round: what the next-step button and "pair by hand" do. */
import { ask, orToast } from "../lib/backend";
import type { Overview } from "../lib/bindings";
import { openDialog } from "../lib/dialogs";
import { go } from "../lib/navigation.svelte";
import PlayoffDialog from "../standings/PlayoffDialog.svelte";
import ByHandDialog from "./ByHandDialog.svelte";
import DeadEndDialog from "./DeadEndDialog.svelte";
import FinalDialog from "./FinalDialog.svelte";
import FirstRoundDialog from "./FirstRoundDialog.svelte";
import { pair } from "./pair";

/** Pairs the next round and shows it. Round 1 confirms the format first, and a lot is asked about. */
export async function pairNext(overview: Overview): Promise<void> {
  const round = overview.paired_rounds + 1;
  if (round === 1) return pairFirst(false);
  const { tie } = overview.next;
  if (tie && !(await openDialog(PlayoffDialog, { teams: tie.teams, beforeLot: tie.message })))
    return;
  const result = await pair(round);
  const paired = result.failure?.needs_consent
    ? await openDialog(DeadEndDialog, { round, message: result.failure.message })
    : orToast(result);
  if (paired) go("round");
}

/** Lets the arbiter fix some pairs or the bye, has the rest paired, and shows the round. */
export async function pairByHand(overview: Overview): Promise<void> {
  if (overview.paired_rounds === 0) return pairFirst(true);
  const candidates = orToast(
    await ask({ query: "candidates", stages: null, checked_in_only: false }),
  );
  if (candidates && (await openDialog(ByHandDialog, { candidates }))) go("round");
}

export async function setFinal(stage: number): Promise<void> {
  const setup = orToast(await ask({ query: "setup" }));
  if (setup) await openDialog(FinalDialog, { setup, stage });
}

async function pairFirst(byHand: boolean): Promise<void> {
  let first = orToast(await ask({ query: "formats", turnout: "entered", draft: null }));
  if (first?.leaves_out)
    first = orToast(await ask({ query: "formats", turnout: "checked-in", draft: null }));
  if (first && (await openDialog(FirstRoundDialog, { first, byHand }))) go("round");
}
