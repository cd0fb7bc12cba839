/** Short messages in the window's corner. */
import type { Tone } from "../components/Notice.svelte";

export interface Toast {
  id: number;
  tone: Tone;
  text: string;
}

const MOST = 4;
const READING_TIME_MS = 6000;
let count = 0;

export const toasts: Toast[] = $state([]);

/** Shows a message. Warnings and errors stay until they are closed, or until the next change. */
export function toast(text: string, tone: Tone = "success"): void {
  const id = ++count;
  dismiss((other) => other.text === text);
  if (toasts.push({ id, tone, text }) > MOST) toasts.shift();
  if (tone === "success" || tone === "info") {
    setTimeout(() => dismiss((other) => other.id === id), READING_TIME_MS);
  }
}

export function dismiss(which: (toast: Toast) => boolean): void {
  toasts.splice(0, toasts.length, ...toasts.filter((toast) => !which(toast)));
}
