/** What the menus, their shortcuts and the frame's buttons do. */
import AboutDialog from "../help/AboutDialog.svelte";
import GuideDialog from "../help/GuideDialog.svelte";
import { ask, callOrToast, orToast } from "../lib/backend";
import type { MenuAction } from "../lib/bindings";
import { execute } from "../lib/commands";
import { dialogIsOpen, openDialog } from "../lib/dialogs";
import { go, goToPrint } from "../lib/navigation.svelte";
import { shell } from "../lib/shell.svelte";
import { toast } from "../lib/toasts.svelte";
import { t } from "../lib/words";
import { sendSetting } from "../settings/editor.svelte";
import NewDialog from "../start/NewDialog.svelte";
import { quit } from "./quit";
import ShortcutsDialog from "./ShortcutsDialog.svelte";
import UndoDialog from "./UndoDialog.svelte";

async function step(command: "undo" | "redo"): Promise<void> {
  let result = shell.file ? await execute({ command }) : undefined;
  if (result?.failure?.code === "helpers-change") {
    const choices = orToast(await ask({ query: "undo-choices" }));
    // A key that is held down sends more undos, which need no dialog of their own.
    const line = choices && !dialogIsOpen() && (await openDialog(UndoDialog, choices));
    result = line ? await execute({ command: "revert", line }) : undefined;
  }
  const outcome = result && orToast(result);
  if (outcome) toast(outcome.summary, "info");
}

async function saveCopy(): Promise<void> {
  const path = await callOrToast("save_copy");
  if (path) toast(t("frame-copy-saved", { path }));
}

async function close(): Promise<void> {
  if (await sendSetting()) await callOrToast("close_tournament");
}

export const actions: Record<MenuAction, () => unknown> = {
  new: () => openDialog(NewDialog, {}),
  open: () => callOrToast("open_tournament"),
  "save-copy": saveCopy,
  print: goToPrint,
  settings: () => go("settings"),
  close,
  quit,
  undo: () => step("undo"),
  redo: () => step("redo"),
  guide: () => openDialog(GuideDialog, {}),
  shortcuts: () => openDialog(ShortcutsDialog, {}),
  about: () => openDialog(AboutDialog, {}),
};
