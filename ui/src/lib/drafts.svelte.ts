/**
 * Text that is typed but not yet sent. It outlasts its screen, and the tournament being closed, but
 * not the program: it holds people's names, which belong in the tournament's file alone.
 */
import { shell } from "./shell.svelte";

const drafts: Record<string, { value: object; isBegun: () => boolean }> = {};

// Older releases kept their drafts in local storage, where those names must not stay.
localStorage.clear();

/**
 * A form's state as it was last left in the open tournament, or else `blank`. Change it like any
 * other state. `isBegun` tells whether it has anything that is worth a question before quitting.
 */
export function draft<Value extends object>(
  name: string,
  blank: Value,
  isBegun: (value: Value) => boolean,
): Value {
  const value = $state(blank);
  const kept = (drafts[`${name} ${shell.file}`] ??= { value, isBegun: () => isBegun(value) });
  return kept.value as Value;
}

export function dropDraftsWith(name: string): void {
  for (const [key, { value }] of Object.entries(drafts)) {
    const text = JSON.stringify(value).toLowerCase();
    if (text.includes(name.trim().toLowerCase())) Reflect.deleteProperty(drafts, key);
  }
}

export function hasDrafts(): boolean {
  return Object.values(drafts).some(({ isBegun }) => isBegun());
}
