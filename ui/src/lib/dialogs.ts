import { mount, unmount, type Component } from "svelte";

interface Closable {
  close: (answer?: never) => void;
}
type AnswerOf<Props extends Closable> = Parameters<Props["close"]>[0];

/**
 * Shows a component that is built on `Dialog` and has a `close(answer?)` property.
 * Resolves with the answer, once the dialog is gone.
 */
export function openDialog<Props extends Closable>(
  dialog: Component<Props>,
  props: Omit<Props, "close">,
): Promise<AnswerOf<Props> | undefined> {
  return new Promise((resolve) => {
    let open = true;
    const close = (answer?: AnswerOf<Props>): void => {
      if (open) void unmount(shown).then(() => resolve(answer));
      open = false;
    };
    const shown = mount(dialog, { target: document.body, props: { ...props, close } as Props });
  });
}

export function dialogIsOpen(): boolean {
  return document.querySelector("dialog[open]") !== null;
}
