/** Ends the program, after a question if something would be lost. */
import { call } from "../lib/backend";
import { changesSettled } from "../lib/commands";
import { openDialog } from "../lib/dialogs";
import { oneAtATime } from "../lib/double-clicks";
import { unsaved } from "../lib/unsaved.svelte";
import { t } from "../lib/words";
import { sendSetting } from "../settings/editor.svelte";
import QuitDialog from "./QuitDialog.svelte";

async function atRisk(): Promise<string[]> {
  // A change that could not be saved waits for the user, and all later ones wait behind it.
  if (unsaved().length > 0) return unsaved();
  const settingSaved = await sendSetting();
  await changesSettled();
  return settingSaved ? unsaved() : [t("quit-setting")];
}

const askAndQuit = oneAtATime(async (delayed: Promise<unknown>) => {
  await delayed;
  const losses = await atRisk();
  if (losses.length === 0 || (await openDialog(QuitDialog, { losses }))) await call("quit");
});

/** Every request is answered with `delay_quit`, or the shell takes the page to have hung. */
export function quit(): Promise<void> {
  return askAndQuit(call("delay_quit"));
}
