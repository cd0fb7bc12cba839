/** The shell's state of the hall, for the Hall screen and the projector. */
import { call, orToast, type Result } from "../lib/backend";
import type { Display, PhonesState, ProjectorState, Serving } from "../lib/bindings";
import { live, type Live } from "../lib/query.svelte";
import { onSignal } from "../lib/signals";

/** Networks, displays and phones come and go without a signal. */
export const POLL_MS = 2000;

interface Hall {
  phones: PhonesState | undefined;
  projector: ProjectorState | undefined;
}

async function readHall(): Promise<Result<Hall>> {
  const [phones, projector] = await Promise.all([call("phones_state"), call("projector_state")]);
  return { ok: true, value: { phones: orToast(phones), projector: orToast(projector) } };
}

/** Follows the shell while the calling component is mounted. */
export function useHall({ poll }: { poll: boolean }): Live<Hall> {
  const hall = live(readHall, { followsTournament: false });
  $effect(() => onSignal("hall", hall.refresh));
  $effect(() => {
    const timer = poll ? setInterval(hall.refresh, POLL_MS) : undefined;
    return () => clearInterval(timer);
  });
  return hall;
}

/** The address as someone would type it. */
export function shortAddress({ address, port, room_code }: Serving): string {
  return `${address}:${port}/${room_code}`;
}

/** The index of a display that the desk is not on, or `null` for a window. */
export function likelyDisplay(displays: Display[]): number | null {
  const other = displays.findIndex((display) => !display.has_desk);
  return displays.length > 1 && other >= 0 ? other : null;
}
