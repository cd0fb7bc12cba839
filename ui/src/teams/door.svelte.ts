/** What the door's keys do: a search, Enter to let somebody in, and + or − to take the fee. */
import { pay, paying } from "../fees/payments";
import { ask } from "../lib/backend";
import type { DoorRequest, DoorRow, DoorView, PaidBy, PersonId } from "../lib/bindings";
import { execute, run } from "../lib/commands";
import { t } from "../lib/words";

/** The key of the row that Enter lets in. The arrow keys overrule what the search found. */
const markedIn = (view?: DoorView, cursor?: string): DoorRow | undefined =>
  view?.rows.find(({ key }) => key === (cursor ?? view.marked));

export class Door {
  search = $state("");
  /** Those who were dealt with last. They are pointed out in the list. */
  latest = $state.raw<PersonId[]>([]);
  /** The till is turned to the latest, or to the one of them who is `chosen`. */
  serving = $state(false);
  chosen = $state<PersonId>();
  /** What the last key did. */
  status = $state("");
  /** What went wrong. It outlasts further typing only if the text could not be given back. */
  error = $state<string>();
  missed = $state<string[]>([]);
  #cursor = $state<string>();
  /** The search whose row is being let in. */
  #sent = $state("");
  /** The text that was last in the field. Only that is given back, and no name before it. */
  #before = "";
  /** A fee key has followed the question, so the typist has not seen it. */
  #isUnseen = false;
  /** A quick typist is ahead of the answers, so each key waits for those before it. */
  #work = Promise.resolve();
  #waiting = 0;

  constructor(private readonly view: () => DoorView | undefined) {}

  readonly marked = $derived.by(() => markedIn(this.#answer(), this.#cursor));

  /** What the list is to show. It waits for a row that is being let in, and is then drawn once. */
  readonly listed = $derived(this.search || this.#sent);

  type(text: string): void {
    const { search, error: why } = this;
    // A name that is begun straight after an unanswered question is the next person's.
    const next = text.startsWith(search) ? text.slice(search.length) : "";
    if (why && /\S$/.test(search) && (this.#isUnseen ? /^\p{L}/u : /^\p{Lu}/u).test(next)) {
      this.missed.push(t("door-missed", { search, why }));
      text = next;
    }
    [this.#before, this.#isUnseen] = [search, false];
    [this.search, this.#cursor, this.error] = [text, undefined, undefined];
    if (text !== "") this.#later(() => this.show([]));
  }

  move(by: number): void {
    const rows = this.#answer()?.rows ?? [];
    const row = rows[rows.findIndex(({ key }) => key === this.marked?.key) + by] ?? this.marked;
    [this.#cursor, this.error] = [row?.key, undefined];
    if (this.search === "" && row) this.#later(() => this.show(row.people, true));
  }

  /** After a search Enter only ever lets in, so that a second arrival undoes nothing. */
  enter(): void {
    const { search, marked } = this;
    const isKnown = this.#cursor !== undefined || (this.#waiting === 0 && this.#answer());
    if (search.trim() === "") {
      if (marked) this.tick(marked, !marked.checked_in);
    } else if (isKnown && !marked) this.error = this.#question(this.#answer());
    else if (isKnown && marked) this.admit(marked);
    else {
      this.#send(async () => {
        const view = await this.#ask({ search, rows: 2 });
        const row = markedIn(view);
        await (row ? this.#admit(row, search) : this.#giveBack(search, this.#question(view)));
      });
    }
  }

  admit(row: DoorRow): void {
    this.#send((search) => this.#admit(row, search));
  }

  /** Sets or removes a row's check-in. */
  tick({ entrant, people }: DoorRow, here: boolean): Promise<void> {
    const who = { teams: entrant ? [entrant.label.id] : [], people: entrant ? [] : people };
    return this.#later(async () => {
      const outcome = await run({ command: "check-in", ...who, here });
      this.status = outcome?.summary ?? "";
      this.show(outcome && here ? people : [], true);
    });
  }

  /** Takes the fee of those at the till who have not paid, or of the chosen one among them. */
  collect(by: PaidBy): void {
    this.#later(async () => {
      this.#isUnseen = this.error !== undefined;
      const till = this.serving ? (await this.#ask({ latest: this.latest }))?.till : undefined;
      const lines = paying(till?.lines ?? [], this.chosen);
      if (lines.length > 0) this.status = (await run(pay(lines, by)))?.summary ?? "";
    });
  }

  show(people: PersonId[], serving = false, chosen?: PersonId): void {
    if (people.length + this.latest.length > 0) this.latest = people;
    [this.serving, this.chosen, this.#sent] = [serving, chosen, ""];
  }

  /** The view, if it answers what is now typed. */
  #answer(): DoorView | undefined {
    const view = this.view();
    return view?.search === this.search ? view : undefined;
  }

  /** The field is emptied before the answer comes, so that no letter of the next name is lost. */
  #send(job: (search: string) => Promise<void>): void {
    const { search } = this;
    this.#sent = search;
    this.type("");
    this.#later(() => job(search));
  }

  #later(job: () => unknown): Promise<void> {
    this.#waiting++;
    const done = this.#work.then(job).finally(() => this.#waiting--);
    this.#work = done.then(
      () => undefined,
      (fault) => reportError(fault),
    );
    return this.#work;
  }

  async #ask(request: Partial<DoorRequest>): Promise<DoorView | undefined> {
    const whole = { search: "", rows: 0, latest: [], ...request };
    return (await ask({ query: "door", request: whole })).value;
  }

  async #admit(row: DoorRow, search: string): Promise<void> {
    const { form, at_door, people, searched } = row;
    const isHere = row.checked_in && !row.is_out;
    const result = isHere ? undefined : await execute({ command: "admit", form, at_door });
    if (result?.failure) return this.#giveBack(search, result.failure.message);
    this.status = result?.value.summary ?? t("teams-already-here", { name: row.title });
    const added = people.length > 0 ? people : (result?.value.people ?? []);
    this.show(added, true, searched ?? undefined);
  }

  #question(view?: DoorView): string {
    return t(view?.rows.length ? "door-choose" : "door-nobody");
  }

  #giveBack(search: string, why: string): void {
    [this.status, this.serving, this.#sent] = ["", false, ""];
    if (this.search === "" && this.#before === search) [this.search, this.error] = [search, why];
    else this.missed.push(t("door-missed", { search, why }));
  }
}
