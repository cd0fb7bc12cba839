/** What can be done to one team. */
import CalendarOff from "@lucide/svelte/icons/calendar-off";
import LogIn from "@lucide/svelte/icons/log-in";
import LogOut from "@lucide/svelte/icons/log-out";
import Pencil from "@lucide/svelte/icons/pencil";
import Split from "@lucide/svelte/icons/split";
import Trash from "@lucide/svelte/icons/trash-2";
import type { MenuItem } from "../components/Menu.svelte";
import { ask } from "../lib/backend";
import type { Command, Roster, TeamView } from "../lib/bindings";
import { runAndTell } from "../lib/commands";
import { openDialog } from "../lib/dialogs";
import { t } from "../lib/words";
import AbsenceDialog from "./AbsenceDialog.svelte";

async function returnItem({ label, awaited }: TeamView): Promise<MenuItem> {
  const { value: arrival } = await ask({ query: "arrival", team: label.id });
  return {
    label: t("teams-menu-return", { awaited: String(awaited), round: arrival?.round ?? "none" }),
    note: arrival?.reason,
    icon: LogIn,
    disabled: arrival?.allowed === false,
    run: () => runAndTell({ command: "bring-back", team: label.id }),
  };
}

export async function teamActions(
  view: TeamView,
  roster: Roster,
  alone: boolean,
  edit: () => void,
): Promise<MenuItem[]> {
  const { id: team } = view.label;
  const table = view.open_match_number;
  const doing = (label: string, icon: MenuItem["icon"], command: Command): MenuItem => ({
    label,
    icon,
    run: () => runAndTell(command),
  });
  const withdraw = (label: string, at_once: boolean): MenuItem =>
    doing(label, LogOut, { command: "withdraw", team, at_once });

  const items: MenuItem[] = [
    { label: t(alone ? "action-edit" : "teams-menu-edit"), icon: Pencil, run: edit },
  ];
  const toCome = view.absences.filter(([round]) => round > roster.paired_rounds);
  if (view.label.left) items.push(await returnItem(view));
  else if (roster.absence_rounds.length + toCome.length > 0) {
    const props = { view, rounds: roster.absence_rounds, announced: toCome };
    const open = (): unknown => openDialog(AbsenceDialog, props);
    items.push({ label: t("teams-menu-absence"), icon: CalendarOff, run: open });
  }
  if (alone) {
    // The menu offers only to leave at once, since the row has a button for leaving after the match.
    if (table !== null && !view.label.left)
      items.push(withdraw(t("players-leave-now", { table }), true));
  } else if (view.label.left !== "withdrawn") {
    if (table === null) items.push(withdraw(t("teams-menu-withdraw"), false));
    else {
      items.push(withdraw(t("teams-menu-withdraw-after", { table }), false));
      items.push(withdraw(t("teams-menu-withdraw-now", { table }), true));
    }
  }
  if (view.removable) {
    const split = doing(t("teams-menu-split"), Split, { command: "split-team", team });
    const remove = doing(t("action-remove"), Trash, { command: "remove-team", team });
    if (!alone) items.push({ ...split, divided: true });
    items.push({ ...remove, divided: alone, danger: true });
  }
  return items;
}
