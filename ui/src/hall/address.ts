import type { Serving } from "../lib/bindings";

/** The address as someone would type it. */
export function shortAddress({ address, port }: Serving): string {
  return `${address}:${port}`;
}
