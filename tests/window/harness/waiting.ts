import { once } from "node:events";
import { createServer, type AddressInfo } from "node:net";
import { setTimeout as pause } from "node:timers/promises";

/** Only a failing test waits this long, so it can allow for a very busy machine. */
export const PATIENCE_MS = Number(process.env.CHOCK_TEST_PATIENCE ?? 60) * 1000;

type Nothing = false | null | undefined;

/** Tries `probe` until it gives something without throwing. An assertion makes a good probe. */
export async function until<Value>(
  what: string,
  probe: () => Value | Nothing | Promise<Value | Nothing>,
): Promise<Value> {
  const deadline = Date.now() + PATIENCE_MS;
  for (let tries = 1; ; tries++) {
    let cause: unknown;
    try {
      const value = await probe();
      if (value) return value;
    } catch (error) {
      cause = error;
    }
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${what}. ${cause ?? ""}`);
    await pause(Math.min(5 * tries, 40));
  }
}

/** Fails rather than hang, for the web driver has no time limit of its own on most steps. */
export function inTime<Value>(what: string, step: PromiseLike<Value>): Promise<Value> {
  const late = new Error(`No answer to ${what}.`);
  const limit = pause(2 * PATIENCE_MS, late, { ref: false }).then((error) => Promise.reject(error));
  return Promise.race([step, limit]);
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}
