/** Views that change with the time of day, as well as with the tournament. */
import type { ClockView } from "./bindings";
import { query, type Live } from "./query.svelte";

/** The forecast, a running break and the calls to tables. The view says when it goes stale. */
export function useClock(kind: "clock" | "wall-clock" = "clock"): Live<ClockView> {
  const clock = query(() => ({ query: kind }));
  $effect(() => {
    const wait = clock.value?.stale_in;
    if (!wait) return;
    const timer = setTimeout(clock.refresh, wait);
    return () => clearTimeout(timer);
  });
  return clock;
}
