import type { Serving } from "../lib/bindings";

/** The address as someone would type it. */
export function shortAddress({ address, port, room_code }: Serving): string {
  return `${address}:${port}/${room_code}`;
}
