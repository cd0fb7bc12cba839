/** Changes to the tournament. */
import { tick } from "svelte";
import UnsavedDialog from "../frame/UnsavedDialog.svelte";
import { printPairedRound } from "../print/printing";
import { call, orToast, type Result } from "./backend";
import type { Command, Done, Outcome } from "./bindings";
import { openDialog } from "./dialogs";
import { catchUp } from "./query.svelte";
import { dismiss, toast } from "./toasts.svelte";
import { forgetTyping } from "./typing";

/** The shell works on several threads, so the order of quick entries is kept here. */
let queue: Promise<unknown> = Promise.resolve();

async function save(send: () => Promise<Result<Done>>): Promise<Result<Done>> {
  const result = await send();
  if (result.ok || !result.failure.unsaved) return result;
  return (await openDialog(UnsavedDialog, { failure: result.failure, retry: send })) ?? result;
}

/** Like `execute`, for one of the shell's own commands that answers with `Done`. */
export async function change(
  name: string,
  args: Record<string, unknown>,
): Promise<Result<Outcome>> {
  // What is sent, now or on a retry, is what was typed at this moment.
  const frozen: Record<string, unknown> = JSON.parse(JSON.stringify(args));
  forgetTyping();
  const saving = queue.then(() => save(() => call<Done>(name, frozen)));
  queue = saving.catch(() => undefined);
  const result = await saving;
  if (!result.ok) return result;
  const { outcome, revision } = result.value;
  // What was said of the change before this one is no longer news.
  dismiss(() => true);
  for (const notice of outcome.notices) toast(notice, "warning");
  if (outcome.paired) void printPairedRound(outcome.paired);
  await catchUp(revision);
  await tick();
  return { ok: true, value: outcome };
}

/**
 * Carries out a command, shows its notices, and resolves once the screen shows the change.
 * One that could not be saved waits in a dialog. The caller shows a refusal where it arose.
 */
export function execute(command: Command): Promise<Result<Outcome>> {
  return change("execute", { command });
}

/** Like `execute`, for a button or a menu item: a refusal is shown as a toast. */
export async function run(command: Command): Promise<Outcome | undefined> {
  return orToast(await execute(command));
}
