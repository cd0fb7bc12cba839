/** The shell's state as the UI sees it: the open file, the language and the preferences. */
import { invoke } from "./backend";
import type { Preferences, ShellState } from "./bindings";
import { listening, onSignal } from "./signals";

/** Filled by `connect` before anything is drawn. */
export const shell = $state({ language: "en" } as ShellState);

/** While preferences are being saved, those in the shell's signals are out of date and ignored. */
let changesUnderWay = 0;

export async function connect(): Promise<void> {
  onSignal("state", (state) => {
    const { preferences } = changesUnderWay > 0 ? shell : state;
    Object.assign(shell, { ...state, preferences });
  });
  await listening;
  Object.assign(shell, await invoke("shell_state"));
}

export async function setPreferences(changes: Partial<Preferences>): Promise<void> {
  shell.preferences = { ...shell.preferences, ...changes };
  changesUnderWay++;
  try {
    await invoke("set_preferences", { preferences: shell.preferences });
  } finally {
    changesUnderWay--;
  }
}
