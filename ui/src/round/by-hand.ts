/** What the arbiter can do to a round by hand. */
import type { Command, MatchView, RoundView, TeamLabel } from "../lib/bindings";
import { run } from "../lib/commands";
import { openDialog } from "../lib/dialogs";
import { go } from "../lib/navigation.svelte";
import { toast } from "../lib/toasts.svelte";
import { t } from "../lib/words";
import PickTwoDialog from "./PickTwoDialog.svelte";

/** Carries out a command that asks no questions, and says what was done so that it can be undone. */
export async function runAndTell(command: Command): Promise<void> {
  const outcome = await run(command);
  if (outcome) toast(outcome.summary);
}

export async function takeBack(from: number): Promise<void> {
  await runAndTell({ command: "take-back", from });
  go("round");
}

function notStarted(round: RoundView): MatchView[] {
  return round.matches.filter((row) => row.verdict.status === "not-started");
}

function option(team: TeamLabel, where?: string): { value: number; label: string } {
  return { value: team.id, label: where ? `${team.name} (${where})` : team.name };
}

/** The teams that can still trade places. */
export function swappable(round: RoundView): { value: number; label: string }[] {
  const seated = notStarted(round).flatMap(({ table, white, black }) =>
    [white, black].map(({ team }) => option(team, t("table-n", { table }))),
  );
  return [...seated, ...round.byes.map(({ side, name }) => option(side.team, name))];
}

export function swapTeams(round: RoundView, first?: number): Promise<unknown> {
  return openDialog(PickTwoDialog, {
    title: t("round-swap-teams"),
    text: t("round-swap-teams-text"),
    labels: [t("word-team"), t("round-swap-with")],
    action: t("round-swap"),
    options: swappable(round),
    first,
    command: (teams, allow_rematches) => ({
      command: "swap-teams",
      round: round.number,
      teams,
      allow_rematches,
    }),
  });
}

export function swapTables(round: RoundView, first?: number): Promise<unknown> {
  const rows = notStarted(round);
  const keys = (tables: number[]): MatchView["key"][] =>
    rows.filter((row) => tables.includes(row.table)).map((row) => row.key);
  return openDialog(PickTwoDialog, {
    title: t("round-swap-tables"),
    text: t("round-swap-tables-text"),
    labels: [t("word-table"), t("round-swap-with")],
    action: t("round-swap"),
    options: rows.map(({ table, white, black }) => ({
      value: table,
      label: `${table}. ${white.team.name} – ${black.team.name}`,
    })),
    first,
    command: (tables) => {
      const [a, b] = keys(tables);
      return a && b && { command: "swap-tables", keys: [a, b] };
    },
  });
}

export function addMatch(round: RoundView): Promise<unknown> {
  const bye = (team: TeamLabel): string | undefined =>
    round.byes.find(({ side }) => side.team.id === team.id)?.name;
  return openDialog(PickTwoDialog, {
    title: t("round-add-match"),
    text: t("round-add-match-text"),
    labels: [t("colour-white"), t("colour-black")],
    action: t("action-add"),
    options: round.free.map((team) => option(team, bye(team))),
    command: (teams, allow_rematches) => ({
      command: "add-match",
      round: round.number,
      teams,
      allow_rematches,
    }),
  });
}
