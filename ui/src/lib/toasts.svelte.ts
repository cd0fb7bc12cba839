/** Short messages at the foot of the window. */

export type Tone = "info" | "success" | "warning" | "error";

export interface Toast {
  id: number;
  tone: Tone;
  text: string;
  shownAt: number;
}

const MOST = 4;
const READING_TIME_MS = 6000;
/** A tournament closes in several steps, which are over within this time. */
const CLOSING_TIME_MS = 2000;
let count = 0;

export const toasts: Toast[] = $state([]);

/** Shows a message. Warnings and errors stay until they are closed, or until the next change. */
export function toast(text: string, tone: Tone = "success"): void {
  const id = ++count;
  dismiss((other) => other.text === text);
  if (toasts.push({ id, tone, text, shownAt: performance.now() }) > MOST) toasts.shift();
  if (tone === "success" || tone === "info") fade(id);
}

function fade(id: number): void {
  setTimeout(() => dismiss((other) => other.id === id), READING_TIME_MS);
}

/** Drops the toasts of a closed tournament. Those that the closing itself caused fade later. */
export function dismissOutdated(): void {
  dismiss(({ shownAt }) => performance.now() - shownAt > CLOSING_TIME_MS);
  for (const { id } of toasts) fade(id);
}

export function dismiss(which: (toast: Toast) => boolean): void {
  toasts.splice(0, toasts.length, ...toasts.filter((toast) => !which(toast)));
}
