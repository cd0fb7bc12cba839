/** Teams and players as they are typed and shown. */
import type { PlayerForm, TeamForm, TeamView } from "../lib/bindings";
import { matches, t } from "../lib/words";

export function blankPlayer(): PlayerForm {
  return { name: "", club: "", rating: null, birth_year: null };
}

export function blankTeam(): TeamForm {
  return { name: "", players: [blankPlayer(), blankPlayer()], tag: "" };
}

export function isBlank({ name, tag, players }: TeamForm): boolean {
  return [name, tag, ...players.map((player) => player.name)].join("").trim() === "";
}

/** "SK Exempel · 1850 · f. 2012". */
export function details(
  player: Pick<PlayerForm, "rating" | "birth_year"> & { club: string | null },
): string {
  const born = player.birth_year && t("teams-born", { year: player.birth_year });
  return [player.club, player.rating, born].filter(Boolean).join(" · ");
}

/** The team with that number, or else those that match; first where a word begins as the search does. */
export function found(teams: TeamView[], search: string): TeamView[] {
  const wanted = search.trim().toLowerCase();
  if (wanted === "") return teams;
  const numbered = teams.filter((team) => String(team.label.number) === wanted);
  if (numbered.length > 0) return numbered;
  const text = ({ form }: TeamView): string =>
    ["", form.name, form.tag, ...form.players.flatMap(({ name, club }) => [name, club])].join(" ");
  const begins = (team: TeamView): number =>
    Number(text(team).toLowerCase().includes(` ${wanted}`));
  return teams.filter((team) => matches(text(team), wanted)).sort((a, b) => begins(b) - begins(a));
}
