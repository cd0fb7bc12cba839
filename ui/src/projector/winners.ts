/** Deals the podiums and the categories' winners into pages. */
import type { Podium, PrizesView, TeamLabel } from "../lib/bindings";
import { layOut, type Page } from "./paging";

/** With more teams than this on a step, the podium becomes a list, which has larger type. */
const MOST_ON_A_STEP = 4;
/** As many categories' winners as can stand in a row under the podium. */
const MOST_UNDER_THE_PODIUM = 3;

export interface Winner {
  /** The place, the category or the jury's prize. */
  title: string;
  team: Pick<TeamLabel, "name" | "players">;
}

export type WinnersPage = { podium: Podium; under: Winner[] } | Page<Winner>;

function listed({ title, steps }: Podium): Winner[] {
  return steps.flatMap(({ name, teams }) =>
    teams.map((team) => ({ title: title ? `${title} · ${name}` : name, team })),
  );
}

export function pagesOf({ podiums, lists, jury }: PrizesView): WinnersPage[] {
  const categories: Winner[] = lists
    .filter((list) => list.category !== null && !list.is_class)
    .flatMap(({ title, rows }) =>
      rows.filter((row) => row.place === 1).map(({ team }) => ({ title, team })),
    );
  categories.push(
    ...jury.flatMap(({ name, winners }) => winners.map((team) => ({ title: name, team }))),
  );
  const hasRoom = ({ steps }: Podium): boolean =>
    steps.every(({ teams }) => teams.length <= MOST_ON_A_STEP);
  const [only] = podiums;
  if (only && podiums.length === 1 && hasRoom(only) && categories.length <= MOST_UNDER_THE_PODIUM) {
    return [{ podium: only, under: categories }];
  }
  const pages = podiums.flatMap((podium): WinnersPage[] =>
    hasRoom(podium) ? [{ podium, under: [] }] : layOut([listed(podium)], 1),
  );
  return [...pages, ...layOut([categories], 1)];
}
