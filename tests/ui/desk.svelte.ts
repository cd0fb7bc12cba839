/** A round that is typed into, with a shell that knows just enough about results. */
import type { MatchForm, MatchView, Reading, Verdict } from "../../ui/src/lib/bindings";
import { dismiss } from "../../ui/src/lib/toasts.svelte";
import { Entry } from "../../ui/src/round/entry.svelte";
import { done, fixture, handlers, idle, refusal, type Parts } from "./shell";

export const TO_TWO: MatchForm = { code: "target", length: 2 };
export const FOUR_GAMES: MatchForm = { code: "games", length: 4 };

/** The texts that end a match, and those that leave it in play. All others are refused. */
const FINISHED = /^(2-[012]|[01]-2|4-0|3-1|\d?½-\d?½|wo:[wb]|fv\+fs|1-0 ?fv|2-2 \/ (1-0|2-0|0-2))$/;
const PLAYING = /^(1-[01]|0-1|[vs]( [vs])*|)$/;

function read(text: string): Reading {
  if (!FINISHED.test(text) && !PLAYING.test(text)) throw refusal(`${text} is impossible`);
  const status = FINISHED.test(text) ? "finished" : text ? "playing" : "not-started";
  // A decider is played to one point, and no more than that counts.
  const [white, black = 0] = text.split(" / ")[1]?.split("-").map(Number) ?? [];
  const deciders: Parts<Verdict>[] =
    white === undefined
      ? []
      : [{ played: [white, black], points: [Math.min(white, 1), Math.min(black, 1)] }];
  return fixture({ notation: text, verdict: { status, deciders } });
}

export class Desk {
  matches = $state.raw<MatchView[]>([]);
  readonly entry: Entry;

  /** Table 1 has "Lag 1" against "Lag 2", and so on. The cursor starts there. */
  constructor(tables: number, form = TO_TWO) {
    const side = (n: number) => ({ team: { name: `Lag ${n}`, players: `Alva ${n} & Birk ${n}` } });
    this.matches = Array.from({ length: tables }, (_, index) =>
      fixture({
        ...{ table: index + 1, key: { round: 1, white: 2 * index + 1, black: 2 * index + 2 } },
        ...{ white: side(2 * index + 1), black: side(2 * index + 2), undisputed_report: null },
        ...{ form, notation: "", typed: "", verdict: { status: "not-started" } },
      }),
    );
    const sections = [{ matches: [...this.matches.keys()] }];
    this.entry = new Entry(() => fixture({ sections, matches: this.matches }));
    this.entry.moveTo(this.matches[0]?.key);
    dismiss(() => true);

    handlers.ask = ({ query }) => {
      if (query.query !== "reading") return { value: false };
      const row = this.matches.find((match) => match.key.white === query.key.white);
      const contradicts = row?.notation === "v" && query.result === "0-2";
      const goes_on = row?.verdict.status !== "finished" && !contradicts;
      return { value: { ...read(`${query.result}`), goes_on } };
    };
    handlers.execute = ({ command, seen }) => {
      if (command.command === "accept-reports") this.setResult(this.cursor ?? 0, "2-1");
      for (const { key, result } of "entries" in command ? command.entries : []) {
        const row = this.matches.find((match) => match.key.white === key.white);
        if (!row || seen?.part !== "result" || row.notation !== seen.notation)
          throw refusal("The table has another result");
        this.setResult(row.table, `${result}`);
      }
      return done();
    };
  }

  get results(): string[] {
    return this.matches.map(({ notation }) => notation);
  }

  get cursor(): number | undefined {
    return this.entry.current?.table;
  }

  update(table: number, change: Partial<MatchView>): void {
    this.matches = this.matches.map((row) => (row.table === table ? { ...row, ...change } : row));
  }

  setResult(table: number, text: string): void {
    const { verdict } = read(text);
    this.update(table, { notation: text, typed: text, verdict, needs_decider: false });
  }

  /** Presses the keys with no time between them. Those that `Entry` leaves alone go to the field. */
  press(...keys: string[]): void {
    const { entry } = this;
    for (const key of keys) {
      if (entry.press(key) || key.length > 1) continue;
      if (entry.search === undefined) entry.type(entry.text + key);
      else entry.searchFor(entry.search + key);
    }
  }

  /** Types faster than anything can be saved, with "\n" for Enter, and waits for the outcome. */
  async type(text: string): Promise<void> {
    this.press(...[...text].map((key) => (key === "\n" ? "Enter" : key)));
    await idle();
  }
}
