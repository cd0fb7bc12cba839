/** What the shell tells every window. */
import { listen } from "@tauri-apps/api/event";
import type { Signal } from "./bindings";

type Name = Signal["signal"];
type ValueOf<N extends Name> = Extract<Signal, { signal: N }>["value"];

const listeners = new Set<(signal: Signal) => void>();

/** Resolves once no signal can be missed. */
export const listening: Promise<unknown> = listen<Signal>("signal", ({ payload }) => {
  for (const listener of listeners) listener(payload);
});

/** Calls `heard` on each signal of a name, and returns the way to stop, as `$effect` wants it. */
export function onSignal<N extends Name>(
  name: N,
  heard: (value: ValueOf<N>) => unknown,
): () => void {
  const listener = ({ signal, value }: Signal): void => {
    if (signal === name) heard(value as ValueOf<N>);
  };
  listeners.add(listener);
  return () => listeners.delete(listener);
}
