/** Teams and players as they are typed and shown. */
import type { Level, PlayerForm, TeamForm } from "../lib/bindings";
import { draft } from "../lib/drafts.svelte";
import { joinFacts, t } from "../lib/words";

export const LEVELS: Level[] = ["beginner", "experienced", "strong"];

export function blankPlayer(): PlayerForm {
  return {
    who: "by-name",
    name: "",
    club: "",
    rating: null,
    birth_year: null,
    level: null,
    tag: "",
  };
}

export function blankTeam(): TeamForm {
  return { name: "", players: [blankPlayer(), blankPlayer()], third: null, tag: "" };
}

interface NewTeams {
  isOpen: boolean;
  form: TeamForm;
  error?: string;
  /** Entries that were refused after the next one had been begun. */
  refused: { form: TeamForm; error?: string }[];
}

/** What is typed under New team, and not yet added. */
export function newTeams(): NewTeams {
  return draft<NewTeams>(
    "new-teams",
    { isOpen: false, form: blankTeam(), refused: [] },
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
  const born = player.birth_year && t("door-born", { year: player.birth_year });
  return joinFacts(player.club, player.rating, born);
}
