/** Which of the club's people a half-typed name may be. */
import type { KnownPerson, PlayerForm, Roster } from "../lib/bindings";
import { plain } from "../lib/words";
import { members } from "./forms";

export interface Suggestion {
  form: PlayerForm;
  /** This person was the other player's partner last time. */
  partner: boolean;
  /** The whole name has been typed, and nobody else has it. */
  certain: boolean;
}

interface Known extends KnownPerson {
  key: string;
  /** The key without accents, and with a space before each word. */
  words: string;
}

export type Suggest = (typed: string, beside?: PlayerForm) => Suggestion[];

const MOST = 6;

function wordsOf(key: string): string {
  return ` ${key.normalize("NFD").replace(/\p{M}/gu, "").replaceAll("-", " ")}`;
}

/** Tells whether somebody may be this player. */
function mayBe({ name, birth_year: year }: PlayerForm): (person: Known) => boolean {
  const wanted = plain(name);
  return ({ key, form }) => key === wanted && (!year || (form.birth_year ?? year) === year);
}

export function indexed(people: KnownPerson[]): Known[] {
  return people.map((person) => {
    const key = plain(person.form.name);
    return { ...person, key, words: wordsOf(key) };
  });
}

/** People who have entered in `roster` are not suggested again. */
export function suggestAmong(known: Known[], roster?: Roster): Suggest {
  const teams = roster?.teams.filter(({ label }) => !label.left) ?? [];
  const players = teams.flatMap(({ form }) => members(form));
  const entered = new Map(players.map((player) => [plain(player.name), mayBe(player)]));
  const free = known.filter((person) => !entered.get(person.key)?.(person));

  return (typed, beside) => {
    const key = plain(typed);
    const terms = wordsOf(key).split(/(?= )/);
    const other = beside?.name ? known.find(mayBe(beside)) : undefined;
    const partner = known[other?.partner ?? -1];
    const fits = (person: Known): boolean =>
      key === "" ? person === partner : terms.every((term) => person.words.includes(term));
    const found = free.filter((person) => person !== other && fits(person));
    const exact = found.filter((person) => person.key === key);
    const begun = found.filter((person) => person.key.startsWith(key));
    const best = [exact, found.filter((person) => person === partner), begun, found];
    const alone = exact.length === 1;
    return [...new Set(best.flatMap((some) => some.slice(0, MOST)))]
      .slice(0, MOST)
      .map((person) => ({
        form: person.form,
        partner: person === partner,
        certain: alone && person.key === key,
      }));
  };
}
