import { createContext } from "svelte";
import type { Overview } from "./bindings";

/** The frame's live overview, for any component in a screen: `const overview = useOverview()`. */
export const [useOverview, provideOverview] = createContext<() => Overview>();
