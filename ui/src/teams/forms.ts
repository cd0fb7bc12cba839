/** Teams and players as they are typed and shown. */
import type { PlayerForm, TeamForm, TeamView } from "../lib/bindings";
import { t } from "../lib/words";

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

/** All that a team can be found by. */
export function searchText({ form }: TeamView): string {
  return [form.name, form.tag, ...form.players.flatMap(({ name, club }) => [name, club])].join(" ");
}
