/** What can be done to one team. */
import CalendarOff from "@lucide/svelte/icons/calendar-off";
import LogIn from "@lucide/svelte/icons/log-in";
import LogOut from "@lucide/svelte/icons/log-out";
import Pencil from "@lucide/svelte/icons/pencil";
import Split from "@lucide/svelte/icons/split";
import Trash from "@lucide/svelte/icons/trash-2";
import type { MenuItem } from "../components/Menu.svelte";
import type { Command, Roster, TeamView } from "../lib/bindings";
import { run } from "../lib/commands";
import { openDialog } from "../lib/dialogs";
import { toast } from "../lib/toasts.svelte";
import { t } from "../lib/words";
import AbsenceDialog from "./AbsenceDialog.svelte";

/** Runs a command whose effect may be out of sight, and says what it did. */
export async function runAndTell(command: Command): Promise<void> {
  const outcome = await run(command);
  if (outcome) toast(outcome.summary);
}

export function teamActions(view: TeamView, roster: Roster, edit: () => void): MenuItem[] {
  const { id: team } = view.label;
  const table = view.open_table;
  const round = roster.paired_rounds + 1;
  const doing = (label: string, icon: MenuItem["icon"], command: Command): MenuItem => ({
    label,
    icon,
    run: () => runAndTell(command),
  });
  const withdraw = (label: string, at_once: boolean): MenuItem =>
    doing(label, LogOut, { command: "withdraw", team, at_once });

  const items: MenuItem[] = [{ label: t("teams-menu-edit"), icon: Pencil, run: edit }];
  if (view.label.withdrawn) {
    items.push(doing(t("teams-menu-return", { round }), LogIn, { command: "bring-back", team }));
  } else {
    const ask = (): unknown => openDialog(AbsenceDialog, { view, next: round });
    items.push({ label: t("teams-menu-absence"), icon: CalendarOff, run: ask });
    if (table === null) items.push(withdraw(t("teams-menu-withdraw"), false));
    else {
      items.push(withdraw(t("teams-menu-withdraw-after", { table }), false));
      items.push(withdraw(t("teams-menu-withdraw-now", { table }), true));
    }
  }
  if (view.removable) {
    items.push(
      { ...doing(t("teams-menu-split"), Split, { command: "split-team", team }), divided: true },
      { ...doing(t("action-remove"), Trash, { command: "remove-team", team }), danger: true },
    );
  }
  return items;
}
