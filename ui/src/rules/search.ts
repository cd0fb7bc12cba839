/** Searches the rules with synonyms, since an arbiter asks for "flagga" where a rule says "tiden". */
import { searchTerms, t } from "../lib/words";

/** A shorter term than this gets no synonyms, since it could be the start of any word. */
const SHORTEST_TERM = 3;
/** More letters than this after a known word make it another word. */
const LONGEST_ENDING = 5;

/** For each term of a search: itself, and the rules' own words for the same thing. */
export function wordsFor(search: string): string[][] {
  const entries = t("rulebook-synonyms")
    .split("\n")
    .map((line) => line.split(": ").map((words) => words.split(", ")));
  return searchTerms(search).map((term) => {
    const fits = (word: string): boolean =>
      word.startsWith(term) ||
      (term.startsWith(word) && term.length <= word.length + LONGEST_ENDING);
    const known = entries.filter(([asked]) => term.length >= SHORTEST_TERM && asked?.some(fits));
    return [term, ...known.flatMap(([, used]) => used ?? [])];
  });
}

export function mentions(text: string, words: string[][]): boolean {
  const plain = text.toLowerCase();
  return words.every((choices) => choices.some((word) => plain.includes(word)));
}
