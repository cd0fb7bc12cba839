/** Stages as the forms edit them. */
import type { CategoryId, Setup, StagePlan, SystemView } from "../lib/bindings";

/** The stage's system, which says what can be chosen for the stage. */
export function systemOf({ systems }: Setup, plan: StagePlan): SystemView | undefined {
  return systems.find(({ system }) => system === plan.system);
}

export function changed(stages: StagePlan[], at: number, change: Partial<StagePlan>): StagePlan[] {
  return stages.map((plan, index) => (index === at ? { ...plan, ...change } : plan));
}

/** What changes in a first stage that gets these classes, or none. */
export function inClasses(classes: CategoryId[]): Partial<StagePlan> {
  return { classes, groups: classes.length || 1 };
}
