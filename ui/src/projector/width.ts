/** Guesses at the width of bold text, in ems, so that CSS can choose a size before it is drawn. */

const LETTER = 0.54;
/** What each kind of letter takes beyond that. */
const WIDER: [RegExp, number][] = [
  [/\p{Lu}/gu, 0.15],
  [/[mwMW@%]/g, 0.35],
  [/[\p{Script=Han}\p{Script=Hangul}\p{Extended_Pictographic}]/gu, 0.5],
];

export function widthOf(text: string): number {
  const extras = WIDER.map(([kind, extra]) => (text.match(kind)?.length ?? 0) * extra);
  return extras.reduce((sum, extra) => sum + extra, text.length * LETTER);
}

/** Of the widest part that no line should break within. A short word may be all wide letters. */
export function widestWord(text: string): number {
  return Math.max(...text.split(/(?<=-)|\s/).map(widthOf)) + LETTER;
}
