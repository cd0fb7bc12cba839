/** Sends sheets to the printer or to a file. */
import { call, orToast, type Result } from "../lib/backend";
import type { Delivery, SheetRequest } from "../lib/bindings";
import { shell } from "../lib/shell.svelte";
import { toast } from "../lib/toasts.svelte";

/** Prints the sheet, or opens it in the PDF viewer where the system allows no more. */
export function print(request: SheetRequest): Promise<Result<Delivery>> {
  return call<Delivery>("print_sheet", { request });
}

/** The answer is `null` if the user cancels the dialog. */
export function save(request: SheetRequest): Promise<Result<Delivery | null>> {
  return call<Delivery | null>("save_sheet", { request });
}

/** Prints with no screen of its own to show the outcome on, and says whether it worked. */
export async function printAndTell(request: SheetRequest): Promise<boolean> {
  const delivery = orToast(await print(request));
  if (!delivery) return false;
  toast(delivery.summary);
  for (const warning of delivery.warnings) toast(warning, "warning");
  return true;
}

/** Prints a round's pairings and slips, if the user has asked for that after each pairing. */
export async function printPairedRound(round: number): Promise<void> {
  if (!shell.preferences.print_when_paired) return;
  const printed = await printAndTell({ sheet: "pairings", selection: { round } });
  if (printed) await printAndTell({ sheet: "slips", selection: { round } });
}
