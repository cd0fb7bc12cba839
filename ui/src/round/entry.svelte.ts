/** Entering results from the keyboard: which table has the cursor, and what is typed there. */
import { ask } from "../lib/backend";
import type { Given, MatchKey, MatchView, Reading } from "../lib/bindings";
import { toast } from "../lib/toasts.svelte";
import { matches as holds, t } from "../lib/words";
import { acceptReports, idOf, isOpen, saveResult, type Saved } from "./results";

/** A score with a digit for each side, as two keys give it. */
const TWO_KEYS = /^\d-\d$/;
const ONE_KEY = /^\d-$/;
const NOTICEABLE_MS = 150;

export class Entry {
  text = $state("");
  /** How the text was read, or why it could not be. */
  reading = $state.raw<Reading>();
  error = $state<string>();
  /** What has been typed after "/", while a table is being looked for. */
  search = $state<string>();

  #cursor = $state<string>();
  /** Which of the tables found Enter goes to. */
  #pick = $state(0);
  /** The result that the table had when the typing began. */
  #seen = "";
  #table = 0;
  /** Keys pressed while a result is being saved. They must wait to know which table is theirs. */
  #waiting: string[] | undefined;

  constructor(
    private readonly rows: () => MatchView[],
    private readonly quick: () => boolean,
    private readonly saved: Saved,
    private readonly openMatch: () => void,
  ) {}

  readonly current = $derived.by(() => this.rows().find((row) => idOf(row.key) === this.#cursor));

  /** The tables that the search fits: one by its number, or by name with the open ones first. */
  readonly found = $derived.by((): MatchView[] => {
    const search = this.search?.trim();
    if (!search) return [];
    if (/^\d+$/.test(search)) return this.rows().filter((row) => row.table === Number(search));
    const named = this.rows().filter(({ white, black }) =>
      [white, black].some(({ team }) => holds(`${team.name} ${team.players}`, search)),
    );
    return [...named.filter(isOpen), ...named.filter((row) => !isOpen(row))];
  });

  readonly picked = $derived.by(() => this.found.at(this.#pick % (this.found.length || 1)));

  /** Whether the row needs a line for words. A plain score being typed leaves the list still. */
  readonly wordy = $derived(Boolean(this.error ?? this.reading) || /[^\d-]/.test(this.text));

  moveTo(key: MatchKey | undefined): void {
    this.leave();
    this.#cursor = key && idOf(key);
    this.search = undefined;
  }

  /** Drops the text. If it had been read back as a result, it may have seemed saved. */
  leave(): void {
    if (this.reading && !this.#waiting) {
      toast(t("round-not-saved", { text: this.text, table: this.#table }), "warning");
    }
    this.#clear();
  }

  /** Takes the text as the field now holds it. */
  type(text: string): void {
    if (!this.text && this.current) {
      [this.#seen, this.#table] = [this.current.notation, this.current.table];
    }
    [this.text, this.error] = [text, undefined];
    void this.#read();
  }

  look(search: string): void {
    [this.search, this.#pick] = [search, 0];
  }

  /** Acts on a key, and says whether it did. Other keys are left to the field. */
  press(key: string): boolean {
    if (this.#waiting) {
      this.#waiting.push(key);
      return true;
    }
    if (this.search !== undefined) return this.#pressInSearch(key);
    const row = this.current;
    if (key === "/" && !this.text) this.look("");
    else if (!row) return false;
    else if (key === "ArrowDown" || key === "ArrowUp") this.#step(row, key === "ArrowUp" ? -1 : 1);
    else if (this.text) return this.#pressInText(row, key);
    else return this.#pressOnEmpty(row, key);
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
    const [report, disputed] = row.reports;
    const decider = row.needs_decider ? `${row.notation} / ` : "";
    if (/^\d$/.test(key)) this.type(decider + (this.quick() ? `${key}-` : key));
    else if (/^m$/i.test(key)) this.openMatch();
    else if (key === "Delete" && row.notation) this.#hold(() => this.#save(row, "", row.notation));
    else if (/^a$/i.test(key)) {
      if (report && !disputed) this.#hold(() => this.#accept(row, report.id));
    } else if (/^\p{L}$/u.test(key)) {
      // A match in play goes on from its games so far.
      const games = row.verdict.status === "playing" ? `${row.notation} ` : "";
      this.type((decider || games) + key);
    } else return key === "Enter" || key === " ";
    return true;
  }

  #pressInText(row: MatchView, key: string): boolean {
    const half = this.quick() && ONE_KEY.test(this.text);
    if (key === "Escape" || (half && key === "Backspace")) this.#clear();
    else if (key === "Enter") this.#hold(() => this.#save(row, this.text, this.#seen));
    else if (half && /^\d$/.test(key)) this.#hold(() => this.#finish(row, this.text + key));
    else return this.text.endsWith("-") && /^[-–: ]$/.test(key);
    return true;
  }

  /** Two keys save at once if they end the match, but never over a result that is already there. */
  async #finish(row: MatchView, text: string): Promise<void> {
    // Drawing the second digit would hold up a quick save, so it shows only if the save is slow.
    const showText = (): string => (this.text = text);
    const slow = setTimeout(showText, NOTICEABLE_MS);
    const read = await ask({ query: "reading", key: row.key, result: text });
    const saves = read.value?.verdict.status === "finished" && isOpen(row);
    if (saves) await this.#save(row, text, this.#seen);
    else [this.reading, this.error] = [read.value, read.failure?.message];
    clearTimeout(slow);
    if (!saves || this.error) showText();
  }

  async #save(row: MatchView, result: Given, seen: string): Promise<void> {
    const done = await saveResult(row.key, result, seen, this.saved);
    if (done.ok) return this.#advance(row);
    // The row now shows what came in between, so the next Enter may replace it.
    [this.error, this.#seen] = [done.failure.message, this.current?.notation ?? ""];
  }

  async #accept(row: MatchView, report: number): Promise<void> {
    if (await acceptReports([report], this.saved)) this.#advance(row);
  }

  /** Moves on to the next open table, if the cursor's own is finished. */
  #advance(saved: MatchView): void {
    const row = this.current;
    if (!row || idOf(row.key) !== idOf(saved.key)) return;
    const open = this.rows().filter(isOpen);
    const next = open.find((other) => other.table >= row.table) ?? open[0] ?? row;
    this.moveTo(next.key);
  }

  #step(row: MatchView, by: number): void {
    this.moveTo((this.rows().find((other) => other.table === row.table + by) ?? row).key);
  }

  async #read(): Promise<void> {
    const [row, text] = [this.current, this.text];
    const unfinished = !row || !text.trim() || ONE_KEY.test(text);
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
  }

  /** Does the work, and then the keys that came meanwhile, unless it ended in an error. */
  #hold(work: () => Promise<void>): void {
    const keys: string[] = (this.#waiting = []);
    void work().finally(() => {
      this.#waiting = undefined;
      if (!this.error) keys.forEach((key) => this.#replay(key));
    });
  }

  #replay(key: string): void {
    if (this.press(key) || (key.length > 1 && key !== "Backspace")) return;
    const edited = (text: string): string => (key.length > 1 ? text.slice(0, -1) : text + key);
    if (this.search === undefined) this.type(edited(this.text));
    else this.look(edited(this.search));
  }
}
