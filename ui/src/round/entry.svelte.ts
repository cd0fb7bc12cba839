/** Entering results from the keyboard: which table has the cursor, and what is typed there. */
import { ask, type Result } from "../lib/backend";
import type { Given, MatchKey, MatchView, Outcome, Reading, RoundView } from "../lib/bindings";
import { execute, run } from "../lib/commands";
import { toast } from "../lib/toasts.svelte";
import { t } from "../lib/words";
import { findMatches, idOf, isOpen, matchesOf } from "./matches";
import { QuickScore } from "./quick-score";
import { RunOn } from "./run-on";

/** A score with a digit for each side, as two keys give it. */
const TWO_KEYS = /^\d-\d$/;
/** A save that takes longer than this shows its score meanwhile. */
const NOTICEABLE_MS = 150;

/** The drawn result and a slash, which a decider's score or games are typed after. */
function beforeDecider(row: MatchView): string {
  return row.needs_decider ? `${row.typed} / ` : "";
}

export class Entry {
  text = $state("");
  /** How the text was read, or why it could not be. */
  reading = $state.raw<Reading>();
  error = $state<string>();
  /** What has been typed after "/", while a table is being looked for. */
  search = $state<string>();
  /** Whether the cursor's match is shown beside the list. */
  panelOpen = $state(false);
  /** What the latest result led to, and its match, so that the screen can show it. */
  lastSaved = $state.raw<{ outcome: Outcome; id?: string }>();
  /** The score that the text runs on from, which has been saved already. */
  ranOnFrom = $state.raw<RunOn>();

  #cursor = $state<string>();
  /** Which of the tables found Enter goes to. */
  #pick = $state(0);
  /** The result that the table had when the typing began. */
  #seen = "";
  #table = 0;
  /** Keys pressed while a result is being saved. They must wait to know which table is theirs. */
  #heldKeys: string[] | undefined;
  /** The two-key result that the cursor has just moved on from. */
  #justSaved: RunOn | undefined;

  constructor(private readonly round: () => RoundView) {}

  /** The matches, section by section. */
  readonly rows = $derived.by(() =>
    this.round().sections.flatMap((section) => matchesOf(this.round(), section)),
  );
  readonly quick = $derived.by(() => new QuickScore(this.current?.form));
  readonly current = $derived(this.rows.find((row) => idOf(row.key) === this.#cursor));
  readonly found = $derived(findMatches(this.rows, this.search?.trim() ?? ""));
  readonly picked = $derived(this.found.at(this.#pick % (this.found.length || 1)));

  /** Whether a line under the row explains the text. A plain score has none, so no rows move. */
  readonly needsExplanation = $derived(
    Boolean(this.error ?? this.reading) || /[^\d½,.-]/.test(this.text),
  );

  /** `replaces` is the notation that the user saw, so that a result entered elsewhere is not lost. */
  async saveResult(key: MatchKey, result: Given, replaces: string): Promise<Result<Outcome>> {
    const done = await execute(
      { command: "set-results", entries: [{ key, result }] },
      { part: "result", key, notation: replaces },
    );
    if (done.ok) this.lastSaved = { outcome: done.value, id: idOf(key) };
    return done;
  }

  async acceptReports(reports: number[]): Promise<boolean> {
    const outcome = await run({ command: "accept-reports", reports });
    if (outcome) this.lastSaved = { outcome };
    return outcome !== undefined;
  }

  moveTo(key: MatchKey | undefined): void {
    this.leave();
    this.#cursor = key && idOf(key);
    [this.search, this.#justSaved] = [undefined, undefined];
  }

  /** The text that waits for Enter, with its table. */
  get unsent(): { text: string; table: number } | undefined {
    const waits = this.text && !this.#heldKeys && (this.reading || !this.ranOnFrom);
    return waits ? { text: this.text, table: this.#table } : undefined;
  }

  /** Drops the text, and says so, since it may have seemed saved. */
  leave(): void {
    if (this.unsent) toast(t("round-not-saved", this.unsent), "warning");
    this.#clear();
  }

  /** Drops the text at the user's wish. After a run-on, the cursor goes on where it was. */
  cancel(): void {
    const row = this.ranOnFrom && this.current;
    this.#clear();
    if (row) this.#advance(row);
  }

  /** Takes the text as the field now holds it. */
  type(text: string): void {
    if (!this.text && this.current) {
      [this.#seen, this.#table] = [this.current.notation, this.current.table];
    }
    [this.text, this.error] = [text, undefined];
    if (!text) this.ranOnFrom = undefined;
    void this.#read();
  }

  searchFor(search: string): void {
    [this.search, this.#pick] = [search, 0];
  }

  /** Acts on a key, and says whether it did. Other keys are left to the field. */
  press(key: string): boolean {
    if (this.#heldKeys) {
      this.#heldKeys.push(key);
      return true;
    }
    if (this.search !== undefined) return this.#pressInSearch(key);
    if (this.#runsOn(key)) return true;
    const row = this.current;
    if (key === "/" && !this.text) this.searchFor("");
    else if (!row) return false;
    else if (key === "ArrowDown" || key === "ArrowUp")
      this.#moveBy(row, key === "ArrowUp" ? -1 : 1);
    else if (this.text) return this.#pressInText(row, key);
    else return this.#pressOnEmpty(row, key);
    return true;
  }

  /** Takes the cursor back for a key that belongs with the score just saved. */
  #runsOn(key: string): boolean {
    const saved = this.#justSaved;
    if (!saved || key === "Shift" || key === "CapsLock") return false;
    if (saved.takes(key)) return true;
    this.#justSaved = undefined;
    const text = saved.textWith(key);
    const isUnchanged = (row: MatchView): boolean =>
      idOf(row.key) === idOf(saved.key) && row.notation === saved.notation;
    if (text === undefined || !this.rows.some(isUnchanged)) return false;
    this.moveTo(saved.key);
    this.type(text);
    this.ranOnFrom = saved;
    return true;
  }

  #pressInSearch(key: string): boolean {
    if (key === "Escape") this.search = undefined;
    else if (key === "ArrowDown") this.#pick += 1;
    else if (key === "ArrowUp") this.#pick += this.found.length - 1;
    else if (key !== "Enter") return false;
    else if (this.picked) this.moveTo(this.picked.key);
    return true;
  }

  #pressOnEmpty(row: MatchView, key: string): boolean {
    const report = row.undisputed_report;
    const decider = beforeDecider(row);
    const begun = this.quick.withKey("", key);
    if (begun || /^[\d½]$/.test(key)) this.type(decider + (begun?.text ?? key));
    else if (/^m$/i.test(key)) this.panelOpen = !this.panelOpen;
    else if (key === "Delete" && row.notation)
      this.#holdKeys(() => this.#save(row, "", row.notation));
    else if (/^a$/i.test(key)) {
      if (report !== null) this.#holdKeys(() => this.#accept(row, report));
    } else if (/^[\p{L}=]$/u.test(key)) {
      // A match in play goes on from its games so far.
      const games = row.verdict.status === "playing" ? `${row.typed} ` : "";
      this.type((decider || games) + key);
    } else return key === "Enter" || key === " ";
    return true;
  }

  #pressInText(row: MatchView, key: string): boolean {
    const { text } = this;
    const decider = text.startsWith(beforeDecider(row)) ? beforeDecider(row) : "";
    const score = text.slice(decider.length);
    const next = this.quick.withKey(score, key);
    const forNext = this.ranOnFrom?.forNextTable(text + key);
    if (key === "Escape" || (key === "Backspace" && this.quick.isBegun(score))) this.cancel();
    else if (key === "Enter") this.#holdKeys(() => this.#save(row, text, this.#seen));
    else if (next?.complete) {
      this.#holdKeys(() =>
        decider ? this.#afterDraw(row, next.text) : this.#finish(row, next.text),
      );
    } else if (next) this.type(decider + next.text);
    else if (forNext) {
      this.cancel();
      this.type(forNext);
    } else return (text.endsWith("-") && /^[-–: ]$/.test(key)) || this.#repeatsHalf(key);
    return true;
  }

  /** Black's half is filled in, but may be typed all the same: as ½, or as ",5". */
  #repeatsHalf(key: string): boolean {
    if (key !== "5" || !/½[,.]$/.test(this.text))
      return /^[½h]$/i.test(key) && this.text.endsWith("½");
    this.type(this.text.slice(0, -1));
    return true;
  }

  /** Two keys on a drawn knockout match are its decider, or else a score to put in its place. */
  async #afterDraw(row: MatchView, score: string): Promise<void> {
    const read = (result: string) => ask({ query: "reading", key: row.key, result });
    const text = beforeDecider(row) + score;
    const [added, alone] = await Promise.all([read(text), read(score)]);
    // A decider that overshoots its target, as 2–0 does, is likelier to be the match's own score.
    const decider = added.value?.verdict.deciders.at(-1);
    const decides = decider && String(decider.played) === String(decider.points);
    const [chosen, { value, failure }] = decides || !alone.ok ? [text, added] : [score, alone];
    [this.text, this.reading, this.error] = [chosen, value, failure?.message];
  }

  /** Two keys save at once if they end the match, but never over what is there and says otherwise. */
  async #finish(row: MatchView, text: string): Promise<void> {
    // Drawing the second digit would hold up a quick save, so it shows only if the save is slow.
    const showText = (): string => (this.text = text);
    const slow = setTimeout(showText, NOTICEABLE_MS);
    const read = await ask({ query: "reading", key: row.key, result: text });
    const saves = read.value?.verdict.status === "finished" && read.value.goes_on;
    if (saves) await this.#save(row, text, this.#seen);
    else [this.reading, this.error] = [read.value, read.failure?.message];
    clearTimeout(slow);
    if (!saves || this.error) showText();
    else this.#justSaved = new RunOn(row.key, text, read.value?.notation ?? "");
  }

  async #save(row: MatchView, result: Given, seen: string): Promise<void> {
    const done = await this.saveResult(row.key, result, seen);
    if (done.ok) return this.#advance(row);
    // The row now shows any result that came from elsewhere, so the next Enter may replace it.
    [this.error, this.#seen] = [done.failure.message, this.current?.notation ?? ""];
  }

  async #accept(row: MatchView, report: number): Promise<void> {
    if (await this.acceptReports([report])) this.#advance(row);
  }

  /** Moves on to the next open table, if the cursor's own is finished. */
  #advance(saved: MatchView): void {
    const row = this.current;
    if (!row || idOf(row.key) !== idOf(saved.key)) return;
    const { rows } = this;
    const inPlay = (other: MatchView): boolean => isOpen(other) && !other.seat?.queue;
    const next = rows.slice(rows.indexOf(row)).find(inPlay) ?? rows.find(inPlay) ?? row;
    this.moveTo(next.key);
  }

  #moveBy(row: MatchView, by: number): void {
    this.moveTo((this.rows[this.rows.indexOf(row) + by] ?? row).key);
  }

  async #read(): Promise<void> {
    const [row, text] = [this.current, this.text];
    const unfinished = !row || !text.trim() || this.quick.isBegun(text);
    const read = unfinished
      ? undefined
      : await ask({ query: "reading", key: row.key, result: text });
    if (text !== this.text) return;
    this.reading = read?.value;
    // Longer text is usually unreadable only because it is half typed; Enter says what is wrong.
    if (TWO_KEYS.test(text)) this.error = read?.failure?.message;
  }

  #clear(): void {
    [this.text, this.reading, this.error] = ["", undefined, undefined];
    this.ranOnFrom = undefined;
  }

  /** Does the work, and then the keys that came meanwhile, unless it ended in an error. */
  #holdKeys(work: () => Promise<void>): void {
    const keys: string[] = (this.#heldKeys = []);
    void work().finally(() => {
      this.#heldKeys = undefined;
      if (!this.error) keys.forEach((key) => this.#replay(key));
    });
  }

  #replay(key: string): void {
    if (this.press(key) || (key.length > 1 && key !== "Backspace")) return;
    const edited = (text: string): string => (key.length > 1 ? text.slice(0, -1) : text + key);
    if (this.search === undefined) this.type(edited(this.text));
    else this.searchFor(edited(this.search));
  }
}
