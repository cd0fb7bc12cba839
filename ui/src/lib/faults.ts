/** Sends the UI's internal errors to the shell, which logs them and signals `fault`. */
import { invoke } from "./backend";

export function reportFault(error: unknown): void {
  const text = error instanceof Error ? `${String(error)}\n${error.stack ?? ""}` : String(error);
  // A failed report goes to the console, since reporting it would fail in the same way.
  invoke("report_fault", { text }).catch(console.error);
}

export function reportUncaughtFaults(): void {
  addEventListener("unhandledrejection", (event) => reportFault(event.reason));
  addEventListener("error", (event) => {
    // Browsers raise this when a layout takes two frames to settle, which is no fault.
    if (!event.message.startsWith("ResizeObserver")) reportFault(event.error ?? event.message);
  });
}
