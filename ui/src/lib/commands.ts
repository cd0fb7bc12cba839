/** Changes to the tournament. */
import { tick } from "svelte";
import { call, enqueue, orToast, type Result } from "./backend";
import type { Command, Done, Failure, Outcome, Seen } from "./bindings";
import { catchUp } from "./query.svelte";
import { dismiss, toast } from "./toasts.svelte";
import { noteTypingSent } from "./typing";

type Send = () => Promise<Result<Done>>;

/** What the frame does about a change, whichever screen made it. */
export interface ChangeHandlers {
  /** Holds a change that could not be saved. It gives nothing if the user gives up. */
  unsaved: (failure: Failure, retry: Send) => Promise<Result<Done> | undefined>;
  saved: (outcome: Outcome) => void;
}

let handlers: ChangeHandlers | undefined;
/** The latest command, until the screen shows what came of it. */
let underWay: { text: string; result: Promise<Result<Outcome>> } | undefined;

export function setChangeHandlers(own: ChangeHandlers): void {
  handlers = own;
}

/** Resolves when every change that has been sent is saved or refused. */
export function changesSettled(): Promise<unknown> {
  return enqueue(async () => undefined);
}

async function save(send: Send): Promise<Result<Done>> {
  const result = await send();
  if (result.ok || !result.failure.unsaved) return result;
  return (await handlers?.unsaved(result.failure, send)) ?? result;
}

/** Like `execute`, for one of the shell's own commands that answers with `Done`. */
export async function change(send: Send): Promise<Result<Outcome>> {
  const typingSaved = noteTypingSent();
  const result = await enqueue(() => save(send));
  if (!result.ok) return result;
  const { outcome, revision } = result.value;
  typingSaved();
  // Toasts about the previous change are out of date now.
  dismiss(() => true);
  for (const notice of outcome.notices) toast(notice, "warning");
  handlers?.saved(outcome);
  await catchUp(revision);
  await tick();
  return { ok: true, value: outcome };
}

/**
 * Carries out a command, shows its notices, and resolves once the screen shows the change.
 * One that could not be saved waits in a dialog. The caller shows a refusal where it arose.
 *
 * A form passes what it showed when it was opened as `seen`, and is refused if that has changed.
 * The same command again, before the screen has shown the first, shares the first one's answer.
 */
export function execute(command: Command, seen: Seen | null = null): Promise<Result<Outcome>> {
  const text = JSON.stringify({ command, seen });
  const isRepeatable = command.command === "undo" || command.command === "redo";
  if (text === underWay?.text && !isRepeatable) return underWay.result;
  // The command is copied, so that later typing changes neither it nor its retry.
  const frozen: { command: Command; seen: Seen | null } = JSON.parse(text);
  const result = change(() => call("execute", frozen)).finally(() => {
    if (underWay?.result === result) underWay = undefined;
  });
  underWay = { text, result };
  return result;
}

/** Like `execute`, for a button or a menu item: a refusal is shown as a toast. */
export async function run(command: Command, seen?: Seen): Promise<Outcome | undefined> {
  return orToast(await execute(command, seen));
}

/** Like `run`, for a command whose effect may be out of sight: a toast says what was done. */
export async function runAndTell(command: Command): Promise<void> {
  const outcome = await run(command);
  if (outcome) toast(outcome.summary);
}
