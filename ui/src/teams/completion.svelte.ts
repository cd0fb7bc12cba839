/** Completes a player's name from the club's people, and fills in their details. */
import type { PlayerForm, Suggestion } from "../lib/bindings";
import { blankPlayer } from "./forms";

const DETAILS = ["club", "rating", "birth_year", "level"] as const;

let completing: Promise<unknown> = Promise.resolve();

/** Resolves when the names that were left before their suggestions came have been completed. */
export const namesCompleted = (): Promise<unknown> => completing;

export class Completion {
  isOpen = $state(false);
  /** The suggestion that the arrow keys have led to; -1 is the typed text. */
  #moved = $state<number>();
  /** The name that was last taken, and the details that it filled in. */
  #filledIn: Partial<PlayerForm> = {};

  constructor(
    private readonly player: () => PlayerForm,
    private readonly setPlayer: (player: PlayerForm) => void,
    private readonly suggest: () => Suggestion[],
  ) {}

  readonly suggestions = $derived.by(() => (this.isOpen ? this.suggest() : []));
  /** Nobody is highlighted until an arrow key or the whole name says so. */
  readonly index = $derived(this.#moved ?? (this.suggestions[0]?.certain ? 0 : -1));
  readonly highlighted = $derived(this.suggestions[this.index]);

  focus(): void {
    this.isOpen = this.player().name === "";
  }

  type(name: string): void {
    this.setPlayer({ ...this.#withoutFilledIn(), name });
    [this.isOpen, this.#moved, this.#filledIn] = [true, undefined, {}];
  }

  /** Opens the list, or goes round the suggestions and the typed text. */
  move(by: number): void {
    const stops = this.suggestions.length + 1;
    if (this.isOpen) this.#moved = ((this.index + 1 + by + stops) % stops) - 1;
    this.isOpen = true;
  }

  take(suggestion: Suggestion): void {
    this.#fill(this.player(), suggestion);
    this.close();
  }

  /** `late` are the suggestions, if they are still on their way. */
  blur(late?: Promise<Suggestion[]>): void {
    const player = this.player();
    const filled = late?.then(([first]) => first?.certain && this.#fill(player, first));
    if (filled) completing = Promise.allSettled([completing, filled]);
    else if (this.highlighted?.certain) this.#fill(player, this.highlighted);
    this.close();
  }

  close(): void {
    [this.isOpen, this.#moved] = [false, undefined];
  }

  #fill(player: PlayerForm, { form }: Suggestion): void {
    const own = this.#withoutFilledIn(player);
    const lacking = DETAILS.filter((detail) => !own[detail]).map((one) => [one, form[one]]);
    this.#filledIn = { ...Object.fromEntries(lacking), name: form.name };
    Object.assign(player, own, this.#filledIn);
  }

  /** The player less the details that came with the name, and that have not been changed since. */
  #withoutFilledIn(player = this.player()): PlayerForm {
    const came = this.#filledIn.name === player.name ? this.#filledIn : {};
    const stale = DETAILS.filter((own) => came[own] && came[own] === player[own]);
    return { ...player, ...Object.fromEntries(stale.map((own) => [own, blankPlayer()[own]])) };
  }
}
