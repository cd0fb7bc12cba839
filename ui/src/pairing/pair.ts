import type { Result } from "../lib/backend";
import type { Outcome, PairRequest, StagePlan } from "../lib/bindings";
import { execute } from "../lib/commands";

/** The choices that are saved along with the pairing of round 1. */
export interface FirstRound {
  stages: StagePlan[];
  checked_in_only: boolean;
}

export function pair(
  round: number,
  wishes: Partial<PairRequest> = {},
  firstRound?: FirstRound,
): Promise<Result<Outcome>> {
  const checked_in_only = firstRound?.checked_in_only ?? false;
  const request = {
    fixed: [],
    byes: [],
    allow_rematches: false,
    checked_in_only,
    forfeit: false,
    ...wishes,
  };
  const stages = firstRound?.stages ?? null;
  return execute({ command: "pair", stages, request }, { part: "next-round", round });
}
