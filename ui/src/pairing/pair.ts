import type { Result } from "../lib/backend";
import type { Outcome, PairRequest, StagePlan } from "../lib/bindings";
import { execute } from "../lib/commands";

/** What is settled along with round 1. */
export interface Opening {
  stages: StagePlan[];
  checked_in_only: boolean;
}

export function pair(
  round: number,
  wishes: Partial<PairRequest> = {},
  opening?: Opening,
): Promise<Result<Outcome>> {
  const checked_in_only = opening?.checked_in_only ?? false;
  const request = { fixed: [], byes: [], allow_rematches: false, checked_in_only, ...wishes };
  return execute({ command: "pair", round, stages: opening?.stages ?? null, request });
}
