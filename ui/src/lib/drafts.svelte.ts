/**
 * Text that is typed but not yet sent. It outlasts its screen, and the tournament being closed, but
 * not the program: it holds people's names, which belong in the tournament's file alone.
 */
import { shell } from "./shell.svelte";

export interface Draft<Value> {
  value: Value;
}

const drafts: Record<string, Draft<unknown> & { isBegun: () => boolean }> = {};

// Older releases kept their drafts in local storage, where those names must not stay.
localStorage.clear();

/**
 * A form's state as it was last left in the open tournament, or else `blank`. Change `value` like
 * any other state. `isBegun` tells whether it has anything that is worth a question before quitting.
 */
export function draft<Value>(
  name: string,
  blank: Value,
  isBegun: (value: Value) => boolean,
): Draft<Value> {
  const fresh = $state({ value: blank, isBegun: (): boolean => isBegun(fresh.value) });
  return (drafts[`${name} ${shell.file}`] ??= fresh) as Draft<Value>;
}

export function hasDrafts(): boolean {
  return Object.values(drafts).some(({ isBegun }) => isBegun());
}
