import { ask } from "../lib/backend";
import type { Command, Settings, Setup } from "../lib/bindings";
import { execute } from "../lib/commands";

let queue: Promise<unknown> = Promise.resolve();

/** Saves a section's changes one by one, and keeps each refusal for the field where it arose. */
export class Editor {
  errors: Record<string, string | undefined> = $state({});

  /**
   * A command holds all the settings, so it is built from them as they are when its turn comes:
   * otherwise it would take back a change made a moment earlier.
   */
  save(field: string, build: (setup: Setup) => Command): Promise<boolean> {
    const saving = queue.then(async () => {
      const setup = await ask({ query: "setup" });
      const result = setup.ok ? await execute(build(setup.value)) : setup;
      this.errors[field] = result.failure?.message;
      return result.ok;
    });
    queue = saving.catch(() => undefined);
    return saving;
  }

  set<Field extends keyof Settings>(field: Field, value: Settings[Field]): Promise<boolean> {
    return this.save(field, ({ settings }) => ({
      command: "set-settings",
      settings: { ...settings, [field]: value },
    }));
  }
}
