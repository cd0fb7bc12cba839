/** Keyboard shortcuts, and the list of them that `?` shows. */
import { untrack } from "svelte";
import type { MenuAction } from "./bindings";
import { dialogIsOpen } from "./dialogs";
import { MAC } from "./system";
import type { PlainMessageId } from "./words";

export interface Shortcut {
  /** "Mod+Z" (Ctrl, or ⌘ on a Mac), "Alt+ArrowUp", "/"; or a run of keys, "2 1", for the list. */
  keys: string;
  /** Without a label the shortcut works but is not listed. */
  label?: string;
  /** Without this the shortcut is only listed, and its screen listens for the keys itself. */
  run?: () => unknown;
  /** Lets the key through to the focused element when false. */
  when?: () => boolean;
  /** Works also while a dialog is open. */
  inDialogs?: boolean;
}

interface Group {
  title: PlainMessageId;
  shortcuts: Shortcut[];
}

const CAPS: Record<string, string> = {
  ...(MAC ? { Mod: "⌘", Alt: "⌥" } : { Mod: "Ctrl" }),
  ...{ ArrowUp: "↑", ArrowDown: "↓", ArrowLeft: "←", ArrowRight: "→", Escape: "Esc" },
};

let groups = $state.raw<Group[]>([]);

/** Adds shortcuts under a heading for as long as the calling component is mounted. */
export function useShortcuts(title: PlainMessageId, shortcuts: () => Shortcut[]): void {
  $effect(() => {
    const group = { title, shortcuts: shortcuts() };
    untrack(() => (groups = [group, ...groups]));
    return () => (groups = groups.filter((other) => other !== group));
  });
}

const overrides: Partial<Record<MenuAction, () => unknown>> = {};

/** Replaces what a menu item and its keys do, for as long as `own` gives a function. */
export function overrideAction(action: MenuAction, own: () => (() => unknown) | undefined): void {
  $effect(() => {
    overrides[action] = own();
    return () => (overrides[action] = undefined);
  });
}

export function overrideOf(action: MenuAction): (() => unknown) | undefined {
  return overrides[action];
}

export function shortcutGroups(): Group[] {
  return groups;
}

export function keyCaps(keys: string): string[] {
  return keys.split(/ |(?<=\w)\+/).map((key) => CAPS[key] ?? key);
}

export function isTextField(target: unknown): target is HTMLInputElement | HTMLTextAreaElement {
  const typed = "textarea, input:not([type=checkbox], [type=radio])";
  return target instanceof Element && target.matches(typed);
}

function pressed(keys: string, event: KeyboardEvent): boolean {
  const held = keys.split(/(?<=\w)\+/);
  const key = held.pop() ?? "";
  // Which signs need Shift depends on the keyboard: "/" is Shift+7 on a Swedish one.
  const isSign = /^[^a-z]$/i.test(key);
  const typesText = key.length === 1 && !held.includes("Mod") && !held.includes("Alt");
  return (
    key.toLowerCase() === event.key.toLowerCase() &&
    held.includes("Mod") === (MAC ? event.metaKey : event.ctrlKey) &&
    held.includes("Alt") === event.altKey &&
    (isSign || held.includes("Shift") === event.shiftKey) &&
    // In a text field a plain key types, except "?" in an empty one, since no entry begins with it.
    !(typesText && isTextField(event.target) && (key !== "?" || event.target.value !== ""))
  );
}

/**
 * Whether WebView2 would take the key as Edge does, and reload, print or search the page. Its own
 * switch for that also turns off the keys that zoom. The letters left out are for editing text.
 */
function isForBrowser({ key, ctrlKey, altKey }: KeyboardEvent): boolean {
  const chord = !MAC && ctrlKey && !altKey && /^(?![acvxyz])[a-z]$/i.test(key);
  return chord || /^(F3|F5|F7|Browser\w+)$/.test(key);
}

/** Runs the shortcut for a key that nothing else has taken. */
export function runShortcut(event: KeyboardEvent): void {
  if (event.defaultPrevented) return;
  const covered = dialogIsOpen();
  const shortcut = groups
    .flatMap((group) => group.shortcuts)
    .filter(({ inDialogs }) => inDialogs || !covered)
    .find(({ keys, run, when }) => run && pressed(keys, event) && (when?.() ?? true));
  if (shortcut || isForBrowser(event)) event.preventDefault();
  shortcut?.run?.();
}

/** The keys that lead to a screen's search field. */
export function searchShortcuts(label: string, field: HTMLInputElement | undefined): Shortcut[] {
  const run = (): void => {
    field?.focus();
    field?.select();
  };
  return [
    { keys: "/", label, run },
    { keys: "Mod+F", run },
  ];
}
