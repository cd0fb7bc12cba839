/** Saving results, whichever way they were entered. */
import type { Result } from "../lib/backend";
import type { Given, MatchKey, MatchView, Outcome } from "../lib/bindings";
import { execute, run } from "../lib/commands";

/** Told of each saved result, so that the screen can show what it led to. */
export type Saved = (outcome: Outcome, key?: MatchKey) => void;

export function idOf({ round, white, black }: MatchKey): string {
  return `${round}:${white}:${black}`;
}

export function isOpen(row: MatchView): boolean {
  return row.verdict.status !== "finished";
}

/** `replaces` is the notation that the user saw, so that a result entered elsewhere is not lost. */
export async function saveResult(
  key: MatchKey,
  result: Given,
  replaces: string,
  saved: Saved,
): Promise<Result<Outcome>> {
  const done = await execute({ command: "set-results", entries: [{ key, result, replaces }] });
  if (done.ok) saved(done.value, key);
  return done;
}

export async function acceptReports(reports: number[], saved: Saved): Promise<boolean> {
  const outcome = await run({ command: "accept-reports", reports });
  if (outcome) saved(outcome);
  return outcome !== undefined;
}
