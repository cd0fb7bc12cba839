import { MAC } from "../lib/system";

/**
 * A Mac's delete key sends Backspace, and has to do the work of both keys. It clears a result
 * only when it does not follow on typing, so that erasing a letter too many costs nothing.
 */
export class DeleteKey {
  #typing = false;

  /** The key that the event stands for. `idle` is whether there is no text to erase. */
  read({ key, repeat }: KeyboardEvent, idle: boolean): string {
    if (key !== "Backspace") this.#typing = key.length === 1;
    else if (MAC && idle && !repeat && !this.#typing) return "Delete";
    else this.#typing ||= !idle;
    return key;
  }

  reset(): void {
    this.#typing = false;
  }
}
