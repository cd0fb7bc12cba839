/** Stands in for the shell and the clock in every test. */
import { mockIPC } from "@tauri-apps/api/mocks";
import { afterEach, beforeEach, vi } from "vitest";
import type { Done, Failure, Outcome, ShellCommands } from "../../ui/src/lib/bindings";

type Name = keyof ShellCommands;

/** How long each answer takes, unless its handler takes longer. */
export const LATENCY = 10;

/** The test's answer to each command. A handler refuses by throwing a `Failure`. */
export let handlers: { [N in Name]?: (args: ShellCommands[N]["args"]) => unknown };
/** The commands in the order that the shell received them. */
export let received: string[];

mockIPC(
  async (name, args) => {
    received.push(name);
    const handler = handlers[name as Name];
    if (!handler) throw new Error(`The test has no answer to ${name}.`);
    await delay(LATENCY);
    return handler(args as never);
  },
  { shouldMockEvents: true },
);

beforeEach(() => {
  [handlers, received] = [{}, []];
  vi.useFakeTimers();
});

// The queue outlasts a test, so nothing may be left in it.
afterEach(() => elapse(60_000));

export function delay(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

export async function elapse(ms: number): Promise<void> {
  await vi.advanceTimersByTimeAsync(ms);
}

/** Lets time pass until the app is idle, by the signal that the window tests use. */
export async function idle(): Promise<void> {
  await elapse(0);
  while (callsUnderWay().length > 0) await elapse(LATENCY);
}

export function callsUnderWay(): string[] {
  const page = window as { callsUnderWay?: Set<{ name: string }> };
  return [...(page.callsUnderWay ?? [])].map(({ name }) => name);
}

export function refusal(message: string, more: Partial<Failure> = {}): Failure {
  return {
    code: "refused",
    message,
    unsaved: false,
    damaged: false,
    needs_consent: false,
    ...more,
  };
}

let revision = 0;

export function done(outcome: Partial<Outcome> = {}): Done {
  return fixture({ outcome: { summary: "", notices: [], ...outcome }, revision: ++revision });
}

export type Parts<Whole> = { [Key in keyof Whole]?: Parts<Whole[Key]> };

/** A view with only the fields that the code under test reads. */
export function fixture<Whole>(parts: NoInfer<Parts<Whole>>): Whole {
  return parts as Whole;
}
