/** What the forms need to know of a stage to show the fields that apply to it. */
import type { StagePlan, System } from "../lib/bindings";

export const SYSTEMS: System[] = [
  "swiss",
  "monrad",
  "round-robin",
  "double-round-robin",
  "knockout",
];

export function hasOwnRounds({ system }: StagePlan): boolean {
  return system === "swiss" || system === "monrad";
}

/** What an added stage starts as: semi-finals, a final and a bronze match. */
export function finalStage(): StagePlan {
  const unset = { rounds: null, target: null, tiebreaks: null };
  return { ...unset, system: "knockout", groups: 1, finals: [4], bronze: true };
}

export function changed(stages: StagePlan[], at: number, change: Partial<StagePlan>): StagePlan[] {
  return stages.map((plan, index) => (index === at ? { ...plan, ...change } : plan));
}
