/** Tells the keys that run on from a two-key result from those that begin the next one. */
import type { MatchKey } from "../lib/bindings";

/** A letter that comes sooner than this belongs to the score, and a later one to the next table. */
const LETTER_LIMIT_MS = 1000;
/** A flag, or whatever follows a space, has longer, since the typist may check the slip first. */
const FLAG_LIMIT_MS = 10_000;

/** A score that two keys have just saved. Its typist may not have noticed, and may type on. */
export class RunOn {
  readonly #savedAt = performance.now();
  #gap = "";

  constructor(
    readonly key: MatchKey,
    /** The score as it was typed; `notation` is how it was saved. */
    readonly score: string,
    readonly notation: string,
  ) {}

  /** Swallows a separator, or a key that spells out a half which is already saved. */
  takes(key: string): boolean {
    if (this.score.endsWith("½") && this.#isHalf(key)) this.#gap = "";
    else if (/^[ ,.;+]$/.test(key)) this.#gap = key;
    else return false;
    return true;
  }

  #isHalf(key: string): boolean {
    if (key === "5") return /[,.]/.test(this.#gap);
    return /^[½h]$/i.test(key) && !this.#gap && performance.now() - this.#savedAt < LETTER_LIMIT_MS;
  }

  /** The whole entry, if this key goes on from the score, as the f does in `2-0 fs`. */
  textWith(key: string): string | undefined {
    if (this.#isHalf(key)) return `${this.score}½`;
    if (key.length > 1 || /[\d½/]/.test(key)) return undefined;
    // M and A are commands, and may follow a score at once.
    if (!this.#gap && /[am]/i.test(key)) return undefined;
    const limit = this.#gap || /f/i.test(key) ? FLAG_LIMIT_MS : LETTER_LIMIT_MS;
    return performance.now() - this.#savedAt < limit
      ? this.score + (this.#gap && " ") + key
      : undefined;
  }

  /**
   * What follows straight after the score, if it turns out to be the next table's: a walkover,
   * which begins as a game does, or the flag of the team that has just won.
   */
  forNextTable(text: string): string | undefined {
    const rest = text.startsWith(this.score) ? text.slice(this.score.length) : "";
    const [white = 0, black = 0] = this.notation.split("-").map(Number);
    const winner = white > black ? "[vw]" : "[sb]";
    const isWinnersFlag = white !== black && new RegExp(`^(f.+\\+)?f${winner}$`, "i").test(rest);
    return /^wo$/i.test(rest) || isWinnersFlag ? rest : undefined;
  }
}
