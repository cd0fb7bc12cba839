/** The changes that have been made from the Club screen, so that each can be taken back. */
import { call, type Result } from "../lib/backend";
import type { ClubChange, ClubOutcome } from "../lib/bindings";
import { oneAtATime } from "../lib/double-clicks";

export class ClubChanges {
  /** Oldest first. */
  done = $state.raw<ClubOutcome[]>([]);
  error = $state<string>();

  /** For a dialog, which shows any refusal itself. */
  async send(change: ClubChange): Promise<Result<ClubOutcome>> {
    const result = await call("change_club", { change });
    if (result.ok) [this.done, this.error] = [[...this.done, result.value], undefined];
    return result;
  }

  make = oneAtATime(async (change: ClubChange) => {
    this.error = (await this.send(change)).failure?.message;
  });

  undo = oneAtATime(async () => {
    const change = this.done.at(-1)?.undo;
    this.error = change && (await call("change_club", { change })).failure?.message;
    if (!this.error) this.done = this.done.slice(0, -1);
  });
}
