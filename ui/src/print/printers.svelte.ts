/** The system's printers, as last seen. */
import { call } from "../lib/backend";
import type { Printers } from "../lib/bindings";

let found = $state.raw<Printers>();

export const printers = {
  /** The printers, once the first search for them is done. */
  get found(): Printers | undefined {
    return found;
  },
  /** Whether the system prints directly but has no printer to do it on. */
  get none(): boolean {
    return found !== undefined && found.direct && found.names.length === 0;
  },
};

export async function findPrinters(): Promise<void> {
  found = (await call("find_printers")).value;
}
