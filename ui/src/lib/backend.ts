/** Calls to the shell. A refusal comes back as a value; anything thrown is an internal error. */
import { invoke as invokeByName } from "@tauri-apps/api/core";
import type { Answer, Failure, Query, ShellCommands } from "./bindings";
import { toast } from "./toasts.svelte";

export type Result<Value> =
  | { ok: true; value: Value; failure?: undefined }
  | { ok: false; value?: undefined; failure: Failure };

/** The view that answers the query of this name. */
export type View<Name extends Query["query"]> = Extract<Answer, { query: Name }>["value"];

type CommandName = keyof ShellCommands;
type AnswerTo<Name extends CommandName> = ShellCommands[Name]["answer"];

/** The arguments can be left out where none is required. */
type Arguments<Name extends CommandName, Own = ShellCommands[Name]["args"]> =
  Record<string, never> extends Own ? [args?: Own] : [args: Own];

/**
 * The calls that wait their turn in the queue, along with the changes that commands.ts puts there.
 * A call that waits for a file dialog or a printer would hold the others up, so none is listed.
 * Nor is one that quits or rescues a file, which must get past a change that could not be saved.
 */
const QUEUED: CommandName[] = [
  "change_club",
  "close_projector",
  "close_tournament",
  "create_again",
  "create_tournament",
  "delete_tournament",
  "drop_second_place",
  "forget_recent",
  "move_to_usual_folder",
  "open_example",
  "open_junior_example",
  "open_projector",
  "project_series",
  "remove_club_folder",
  "serve_phones",
  "set_preferences",
  "set_projection",
  "stop_phones",
];

let queue: Promise<unknown> = Promise.resolve();

/** Starts `work` when all earlier work is done. The shell's threads would keep no order. */
export function enqueue<Value>(work: () => Promise<Value>): Promise<Value> {
  const done = queue.then(work);
  queue = done.catch(() => undefined);
  return done;
}

/**
 * The app is idle when this is empty, which the window tests wait for. All that an answer leads to,
 * be it the next call or the drawing, happens in the task that brought the answer.
 */
const callsUnderWay = new Set<{ name: CommandName; args: unknown }>();
Object.assign(window, { callsUnderWay });

/** Like `call`, where no refusal is expected: it throws the `Failure`. */
export function invoke<Name extends CommandName>(
  name: Name,
  ...[args]: Arguments<Name>
): Promise<AnswerTo<Name>> {
  function send(): Promise<AnswerTo<Name>> {
    const sent = { name, args };
    callsUnderWay.add(sent);
    return invokeByName<AnswerTo<Name>>(name, args).finally(() => callsUnderWay.delete(sent));
  }
  return QUEUED.includes(name) ? enqueue(send) : send();
}

function isFailure(thrown: unknown): thrown is Failure {
  return typeof thrown === "object" && thrown !== null && "unsaved" in thrown;
}

/** Calls one of the shell's own commands. */
export async function call<Name extends CommandName>(
  name: Name,
  ...args: Arguments<Name>
): Promise<Result<AnswerTo<Name>>> {
  try {
    return { ok: true, value: await invoke(name, ...args) };
  } catch (thrown) {
    if (isFailure(thrown)) return { ok: false, failure: thrown };
    throw new Error(`${name}: ${String(thrown)}`, { cause: thrown });
  }
}

/** Asks for a view once. For one that follows the tournament, see `query`. */
export async function ask<Q extends Query>(query: Q): Promise<Result<View<Q["query"]>>> {
  const result = await call("ask", { query });
  return result.ok ? { ok: true, value: result.value.value as View<Q["query"]> } : result;
}

/** The result's value. A refusal is shown as a toast, for actions that have no place for one. */
export function orToast<Value>(result: Result<Value>): Value | undefined {
  if (!result.ok) toast(result.failure.message, "error");
  return result.value;
}

export async function callOrToast<Name extends CommandName>(
  name: Name,
  ...args: Arguments<Name>
): Promise<AnswerTo<Name> | undefined> {
  return orToast(await call(name, ...args));
}
