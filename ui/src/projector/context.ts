import { createContext } from "svelte";
import type { Serving } from "../lib/bindings";
import type { Turns } from "./turns.svelte";

/** What the board offers the parts of any scene. */
export interface SceneContext {
  /** The tournament's name. */
  event: string;
  /** The club's logo, as a `data:` address. */
  logo: string | undefined;
  serving: Serving | null;
  /** For the heading: when the evening ends, or that there is a break. */
  status: { text: string; detail: string | null } | undefined;
  turns: Turns;
}

export const [useSceneContext, provideSceneContext] = createContext<() => SceneContext>();
