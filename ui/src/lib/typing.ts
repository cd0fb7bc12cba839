/** Tells whether Undo means the text being typed or the tournament. */
import { isTextField } from "./shortcuts.svelte";

let typedIn: EventTarget | null = null;

addEventListener("input", (event) => (typedIn = event.target), { capture: true });
addEventListener("focusout", forgetTyping, { capture: true });

export function forgetTyping(): void {
  typedIn = null;
}

/** Whether the focused field holds text that has not been sent yet. */
export function isTyping(): boolean {
  return isTextField(typedIn) && typedIn === document.activeElement && typedIn.value !== "";
}
