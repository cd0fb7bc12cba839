/**
 * A score in as few keys as it takes: `2` `1` is 2–1, and `2` `½` `1` is 2½–1½.
 *
 * Halves come in pairs, so the half is typed once, as ½, H or ",5".
 */
import type { MatchForm } from "../lib/bindings";

/** Up to this length, every score that can occur has one digit a side. */
const LONGEST = 8;
const HALF_KEY = /^[½h]$/i;
/** White's points, with Black's to come. */
const BEGUN = /^(\d|\d?½)-$/;
const WHOLE_BEGUN = /^\d-$/;

/** The text after a key, and whether it is now a whole score. */
interface TypedScore {
  text: string;
  complete?: boolean;
}

export class QuickScore {
  private readonly applies: boolean;
  readonly halves: boolean;

  constructor(private readonly form: MatchForm = { code: "target", length: 2 }) {
    this.applies = form.length <= LONGEST;
    this.halves = form.code !== "target";
  }

  isBegun(text: string): boolean {
    return this.applies && BEGUN.test(text);
  }

  /** What the key makes of the text, if it is part of a quick score. */
  withKey(text: string, key: string): TypedScore | undefined {
    if (!this.applies) return undefined;
    if (/^\d$/.test(key)) {
      if (text === "") return { text: `${key}-` };
      if (this.halves && key === "5" && /^\d[,.]$/.test(text))
        return this.withKey(`${text[0]}-`, "½");
      if (!BEGUN.test(text)) return undefined;
      return { text: text + (text.includes("½") ? withHalf(key) : key), complete: true };
    }
    if (!this.halves) return undefined;
    if (/^[,.]$/.test(key) && WHOLE_BEGUN.test(text)) return { text: text.replace("-", key) };
    if (!HALF_KEY.test(key)) return undefined;
    if (text === "") return { text: "½-" };
    if (WHOLE_BEGUN.test(text)) return { text: `${withHalf(text.charAt(0))}-` };
    return BEGUN.test(text) ? { text: `${text}½`, complete: true } : undefined;
  }

  /** Example scores for the key hints: a win for White, and one with halves if the match has them. */
  examples(): { keys: string; score: string }[] {
    const { code, length } = this.form;
    const white = code === "games" ? Math.floor(length / 2) + 1 : length;
    const black = code === "games" ? length - white : length - 1;
    const keys = this.applies ? `${white} ${black}` : `${white}-${black} Enter`;
    const whole = { keys, score: `${white}–${black}` };
    if (!this.halves || !this.applies) return [whole];
    const ahead = code === "games" ? white - 1 : white;
    const score = `${withHalf(String(ahead))}–${withHalf(String(black))}`;
    return [whole, { keys: `${ahead} H ${black}`, score }];
  }
}

function withHalf(digit: string): string {
  return digit === "0" ? "½" : `${digit}½`;
}
