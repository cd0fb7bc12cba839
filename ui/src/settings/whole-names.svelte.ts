/** The one switch that shows the public whole names. It stands wherever something is published. */
import { useOverview } from "../lib/overview";
import { toast } from "../lib/toasts.svelte";
import { Editor } from "./editor.svelte";

export interface WholeNames {
  checked: boolean;
}

/** Follows the setting while the calling component is mounted. Setting `checked` saves it. */
export function useWholeNames(): WholeNames {
  const [overview, editor] = [useOverview(), new Editor()];
  let refusals = $state(0);
  let checked = $derived.by(() => {
    void refusals;
    return !overview().short_names;
  });

  async function save(whole: boolean): Promise<void> {
    if (await editor.set("short_names", !whole)) return;
    toast(editor.errors.short_names ?? "", "error");
    refusals += 1;
  }

  return {
    get checked() {
      return checked;
    },
    set checked(whole) {
      checked = whole;
      void save(whole);
    },
  };
}
