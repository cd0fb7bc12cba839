/** Views of the club, which follow its files. */
import { on } from "svelte/events";
import type { Result } from "../lib/backend";
import { live, type Live } from "../lib/query.svelte";
import { onSignal } from "../lib/signals";

/** Like `live`. It also reads again on focus, since the user may have moved the club's files. */
export function liveClub<Value>(source: () => Promise<Result<Value>>): Live<Value> {
  const view = live(source);
  $effect(() => onSignal("club", view.refresh));
  $effect(() => on(window, "focus", view.refresh));
  return view;
}
