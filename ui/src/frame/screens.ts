/** The screens of an open tournament, in the order of the navigation. */
import BookOpen from "@lucide/svelte/icons/book-open";
import History from "@lucide/svelte/icons/history";
import Presentation from "@lucide/svelte/icons/presentation";
import Printer from "@lucide/svelte/icons/printer";
import Settings from "@lucide/svelte/icons/settings";
import Swords from "@lucide/svelte/icons/swords";
import Trophy from "@lucide/svelte/icons/trophy";
import Users from "@lucide/svelte/icons/users";
import type { Component } from "svelte";
import type { Icon } from "../components/icon";
import type { ScreenId } from "../lib/navigation.svelte";

const icons: [ScreenId, Icon][] = [
  ["teams", Users],
  ["round", Swords],
  ["standings", Trophy],
  ["print", Printer],
  ["hall", Presentation],
  ["rules", BookOpen],
  ["history", History],
  ["settings", Settings],
];

/** The screen `teams` is the component `teams/TeamsScreen.svelte`. */
const components = import.meta.glob<Component>("../*/*Screen.svelte", {
  eager: true,
  import: "default",
});

export const screens = icons.flatMap(([id, icon]) => {
  const component = components[`../${id}/${id.charAt(0).toUpperCase()}${id.slice(1)}Screen.svelte`];
  return component ? [{ id, icon, component }] : [];
});
