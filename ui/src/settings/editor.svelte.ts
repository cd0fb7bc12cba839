import { onDestroy, tick } from "svelte";
import { ask, call, type Result } from "../lib/backend";
import type { Command, Done, Outcome, Seen, Setting, Setup } from "../lib/bindings";
import { change, execute } from "../lib/commands";
import { place } from "../lib/navigation.svelte";
import { toast } from "../lib/toasts.svelte";
import { t } from "../lib/words";

/** Changes are saved in order, so all are done when the latest is. */
let latestSave: Promise<unknown> = Promise.resolve();

/** What the latest change led to, if it moved a team. The screen shows it. */
export const latest = $state<{ outcome?: Outcome }>({});

function tellPlaces(outcome: Outcome): void {
  const count = outcome.places.length;
  if (count === 0 && !outcome.misplaced) return;
  if (place.screen === "settings") latest.outcome = outcome;
  else toast(outcome.misplaced?.message ?? t("settings-places-count", { count }), "warning");
}

/** Sends the setting that is being typed, if any. False if its field now has an error to show. */
export async function sendSetting(): Promise<boolean> {
  const field = document.activeElement;
  const wasWrong = field?.ariaInvalid === "true";
  if (field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement) field.blur();
  await latestSave;
  await tick();
  return wasWrong || field?.ariaInvalid !== "true";
}

/** For a change that was refused, and whose field is no longer there to say so. */
export function tellUnsaved(why: string): void {
  toast(t("settings-not-saved", { why }), "warning");
}

/** Saves the changes of one field or list, and keeps the latest refusal for it to show. */
export class Editor {
  error = $state<string>();
  private gone = false;

  /** `saved` gives the saved value of a field that is typed in. */
  constructor(saved?: () => unknown) {
    // A new value, from Undo for one, takes the place of the refused text.
    const value = $derived(saved?.());
    $effect(() => {
      void value;
      this.error = undefined;
    });
    onDestroy(() => {
      this.gone = true;
      if (saved && this.error) tellUnsaved(this.error);
    });
  }

  set(setting: Setting): Promise<Result<Outcome>> {
    return this.follow(execute({ command: "set", settings: [setting] }));
  }

  /**
   * For a command that holds a whole list. It is built from the list as it is when its turn comes,
   * or it would take back a change made a moment earlier. A form that stays open gives `seen` too.
   */
  save(build: (setup: Setup) => Command, seen?: (setup: Setup) => Seen): Promise<Result<Outcome>> {
    const send = async (): Promise<Result<Done>> => {
      const setup = await ask({ query: "setup" });
      if (!setup.ok) return setup;
      return call("execute", { command: build(setup.value), seen: seen?.(setup.value) ?? null });
    };
    return this.follow(change(send));
  }

  private async follow(saving: Promise<Result<Outcome>>): Promise<Result<Outcome>> {
    this.error = undefined;
    latestSave = saving.catch(() => undefined);
    const result = await saving;
    const { value: outcome, failure } = result;
    if (outcome) tellPlaces(outcome);
    this.error = failure?.message;
    if (failure && this.gone) tellUnsaved(failure.message);
    return result;
  }
}
