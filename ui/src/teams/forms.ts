/** Teams and players as they are typed and shown. */
import type { PlayerForm, TeamForm, TeamView } from "../lib/bindings";
import { draft } from "../lib/drafts.svelte";
import { joinFacts, matches, plain, t } from "../lib/words";

export function blankPlayer(): PlayerForm {
  return { name: "", club: "", rating: null, birth_year: null, tag: "" };
}

export function blankTeam(): TeamForm {
  return { name: "", players: [blankPlayer(), blankPlayer()], third: null, tag: "" };
}

interface NewTeams {
  form: TeamForm;
  error?: string;
  /** Entries that were refused after the next one had been begun. */
  refused: { form: TeamForm; error?: string }[];
}

interface NewPlayer {
  name: string;
  /** The details that came with the name as it was completed. */
  known?: PlayerForm;
  error?: string;
  missed: string[];
}

/** What is typed under New team, and not yet added. */
export function newTeams(): NewTeams {
  return draft<NewTeams>(
    "new-teams",
    { form: blankTeam(), refused: [] },
    ({ form, refused }) => !isBlank(form) || refused.length > 0,
  );
}

/** The first name in each team that is typed and not yet added. */
export function halfTyped(): string[] {
  const { form, refused } = newTeams();
  return [form, ...refused.map((entry) => entry.form)].flatMap(({ name, players }) => {
    const names = [name, ...players.map((player) => player.name)].map((text) => text.trim());
    return names.find(Boolean) ?? [];
  });
}

/** What is typed in the field for a single name, and the names that were refused meanwhile. */
export function newPlayer(): NewPlayer {
  return draft<NewPlayer>("new-player", { name: "", missed: [] }, ({ name }) => name.trim() !== "");
}

export function members({ players, third }: TeamForm): PlayerForm[] {
  return third ? [...players, third] : players;
}

export function isBlank({ name, tag, players }: TeamForm): boolean {
  return [name, tag, ...players.map((player) => player.name)].join("").trim() === "";
}

/** "SK Exempel · 1850 · f. 2012". */
export function details(
  player: Pick<PlayerForm, "rating" | "birth_year"> & { club: string | null },
): string {
  const born = player.birth_year && t("teams-born", { year: player.birth_year });
  return joinFacts(player.club, player.rating, born);
}

/** The team with that number, or else those that match, the best match first. */
export function findTeams(teams: TeamView[], search: string): TeamView[] {
  const wanted = plain(search);
  if (wanted === "") return teams;
  const numbered = teams.filter((team) => String(team.label.number) === wanted);
  if (numbered.length > 0) return numbered;

  const players = ({ form }: TeamView): string =>
    members(form)
      .map(({ name }) => name)
      .join(" ");
  const all = (team: TeamView): string =>
    [
      team.form.name,
      players(team),
      team.form.tag,
      ...team.form.players.map(({ club }) => club),
    ].join(" ");
  const hasWord = (text: string): boolean => ` ${text.toLowerCase()}`.includes(` ${wanted}`);
  const rank = (team: TeamView): number => {
    const name = team.label.name.toLowerCase();
    const named = [name === wanted, name.startsWith(wanted), hasWord(name)];
    return [...named, hasWord(players(team)), hasWord(all(team)), true].indexOf(true);
  };
  return teams.filter((team) => matches(all(team), wanted)).sort((a, b) => rank(a) - rank(b));
}
