/** The people of the club's earlier events, whose names complete as they are typed. */
import { createContext } from "svelte";
import { call } from "../lib/backend";
import type { Roster } from "../lib/bindings";
import { indexed, suggestAmong, type Suggest } from "./suggestions";

const [useSuggestions, provide] = createContext<Suggest>();
export { useSuggestions };

/** Reads the club once, in the background. Until that is done, there are no suggestions. */
export function provideSuggestions(roster: () => Roster | undefined): void {
  let known = $state.raw(indexed([]));
  void call("known_people").then(({ value = [] }) => (known = indexed(value)));
  const suggest = $derived(known.length > 0 ? suggestAmong(known, roster()) : undefined);
  provide((typed, beside) => suggest?.(typed, beside) ?? []);
}
