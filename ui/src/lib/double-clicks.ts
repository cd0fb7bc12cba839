/**
 * A double click on a control is one click, and Enter held down is one press.
 *
 * By the second click the screen has often moved on, and the next game's bin or whatever a dialog
 * covered is under the pointer. So the click is stopped here, before any control can see it.
 */

/** `data-repeatable` is for what only turns pages, and is clicked quickly on purpose. */
const CONTROL = "button:not([data-repeatable]), [type=checkbox], label:has([type=checkbox])";

function isControl(target: EventTarget | null): boolean {
  return target instanceof Element && target.closest(CONTROL) !== null;
}

function stop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function ignoreDoubleClicks(): void {
  let beganOnControl = false;

  function pressed(event: MouseEvent): void {
    // `detail` counts the clicks in a row on one spot, at the speed that the user's system sets.
    if (event.detail > 1) {
      if (beganOnControl || isControl(event.target)) stop(event);
    } else if (event.type === "mousedown") beganOnControl = isControl(event.target);
  }

  function held(event: KeyboardEvent): void {
    const inProse = event.target instanceof HTMLTextAreaElement;
    if (event.repeat && event.key === "Enter" && !inProse) stop(event);
  }

  for (const type of ["mousedown", "click", "dblclick"] as const) {
    addEventListener(type, pressed, { capture: true });
  }
  addEventListener("keydown", held, { capture: true });
}

/** Makes an action ignore further calls until it has finished, whichever key or click they come by. */
export function oneAtATime<Args extends unknown[]>(
  action: (...args: Args) => unknown,
): (...args: Args) => Promise<void> {
  let busy = false;
  return async (...args) => {
    if (busy) return;
    busy = true;
    try {
      await action(...args);
    } finally {
      busy = false;
    }
  };
}
