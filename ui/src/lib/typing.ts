/** Tells whether Undo means the text being typed or the tournament. */
import { isTextField } from "./shortcuts.svelte";

type Field = HTMLInputElement | HTMLTextAreaElement;

/** The fields that have been typed in, with what each was left holding. */
const typed = new Map<Field, string>();

function forget(which: (field: Field) => boolean): void {
  for (const field of typed.keys()) if (which(field) || !field.isConnected) typed.delete(field);
}

function on(type: string, heard: (target: EventTarget | null) => unknown): void {
  addEventListener(type, ({ target }) => heard(target), { capture: true });
}

on("input", (field) => isTextField(field) && typed.set(field, field.value));
// A lone field's typing is forgotten when it is left, and a form's when the form is sent.
on("focusout", (left) => forget((field) => field === left && !field.form));
on("submit", (form) => forget((field) => field.form === form && field.value === ""));

/** Notes that a change is on its way, and gives the function to call if it is saved. */
export function noteTypingSent(): () => void {
  const sent = new Map(typed);
  return () => forget((field) => !field.form && field.value === sent.get(field));
}

/**
 * Whether the focus is in a field or a form with typing that has not been sent. That holds also
 * once it has all been undone, so that one Ctrl+Z too many does not reach the tournament.
 * A form or a field that knows better, such as one with a restored draft, says so in `data-draft`.
 */
export function isTyping(): boolean {
  const focused = document.activeElement;
  const said = focused?.closest("[data-draft]")?.getAttribute("data-draft");
  if (typeof said === "string") return said !== "false";
  const around = focused?.closest("form") ?? focused?.closest("input, textarea");
  return [...typed].some(([field, text]) => around?.contains(field) && field.value === text);
}

/** Undoes or redoes typing. A field that fills itself in does so by taking `beforeinput`. */
export function undoOrRedoTyping(step: "undo" | "redo"): void {
  const inputType = step === "undo" ? "historyUndo" : "historyRedo";
  const asked = new InputEvent("beforeinput", { inputType, bubbles: true, cancelable: true });
  if (document.activeElement?.dispatchEvent(asked)) document.execCommand(step);
}
