/** What the arbiter can do to a round by hand. */
import type { MatchView, RoundView, EntrantId } from "../lib/bindings";
import { runAndTell } from "../lib/commands";
import { openDialog } from "../lib/dialogs";
import { go } from "../lib/navigation.svelte";
import { t } from "../lib/words";
import PickTwoDialog, { type Choice } from "./PickTwoDialog.svelte";

export async function takeBack(from: number): Promise<void> {
  await runAndTell({ command: "take-back", from });
  go("round");
}

/** "Take back round 3 (2 results are removed)". */
export function takeBackLabel({ latest, number: round, results_from_here }: RoundView): string {
  const label = t(latest ? "round-take-back" : "round-take-back-from", { round });
  return `${label} ${t("round-results-go", { count: results_from_here })}`.trim();
}

/** The round's teams or players by id, each named with where it is. */
function placesOf(round: RoundView): Map<EntrantId, string> {
  const seated = round.matches.flatMap(({ table, white, black }) =>
    [white, black]
      .flatMap((side) => (round.individuals ? side.individuals : [side.team]))
      .map((team) => ({ team, where: t("table-n", { table }) })),
  );
  const idle = round.sections.flatMap(({ idle }) =>
    idle.map(({ side, name }) => ({ team: side.team, where: name })),
  );
  return new Map(
    [...seated, ...idle].map(({ team, where }) => [team.id, `${team.name} (${where})`]),
  );
}

/** The teams that can trade places, each with those that it can trade with. */
export function swappable(round: RoundView): Choice[] {
  const places = placesOf(round);
  return round.sections.flatMap(({ swappable }) =>
    swappable.map((value) => ({ value, label: places.get(value) ?? "", goesWith: swappable })),
  );
}

export function swapTitle(round: RoundView): string {
  return t(round.individuals ? "round-swap-players" : "round-swap-teams");
}

export function swapTeams(round: RoundView, first?: number): Promise<unknown> {
  return openDialog(PickTwoDialog, {
    title: swapTitle(round),
    text: t(round.individuals ? "round-swap-players-text" : "round-swap-teams-text"),
    labels: [t(round.individuals ? "word-player" : "word-team"), t("round-swap-with")],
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

/** The matches whose tables can be swapped. A single one has nothing to swap with. */
export function tablesToSwap(round: RoundView): MatchView[] {
  const rows = round.matches.filter((row) => row.rearrangeable);
  return rows.length > 1 ? rows : [];
}

export function swapTables(round: RoundView, first?: number): Promise<unknown> {
  const rows = tablesToSwap(round);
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
  const places = placesOf(round);
  return openDialog(PickTwoDialog, {
    title: t("round-add-match"),
    text: t("round-add-match-text"),
    labels: [t("colour-white"), t("colour-black")],
    action: t("action-add"),
    options: round.additions.map(({ team, opponents }) => ({
      value: team.id,
      label: places.get(team.id) ?? team.name,
      goesWith: opponents,
    })),
    command: (teams, allow_rematches) => ({
      command: "add-match",
      round: round.number,
      teams,
      allow_rematches,
    }),
  });
}
