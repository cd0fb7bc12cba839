/** The one switch that shows the public whole names. It stands wherever something is published. */
import { run } from "../lib/commands";
import { useOverview } from "../lib/overview";

export interface WholeNames {
  checked: boolean;
}

/** Follows the setting while the calling component is mounted. Setting `checked` saves it. */
export function useWholeNames(): WholeNames {
  const overview = useOverview();
  let refusals = $state(0);
  let checked = $derived.by(() => {
    void refusals;
    return !overview().short_names;
  });

  async function save(whole: boolean): Promise<void> {
    if (!(await run({ command: "set", settings: [{ setting: "short_names", value: !whole }] })))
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
