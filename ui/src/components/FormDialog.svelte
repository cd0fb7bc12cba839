<!-- @component A dialog that sends its form and closes, or shows the refusal until a field changes. -->
<script lang="ts">
  import type { ComponentProps } from "svelte";
  import type { Result } from "../lib/backend";
  import { oneAtATime } from "../lib/double-clicks";
  import Dialog from "./Dialog.svelte";
  import InlineError from "./InlineError.svelte";

  interface Props extends Omit<ComponentProps<typeof Dialog>, "onsubmit" | "oninput"> {
    send: () => Promise<Result<unknown> | undefined> | undefined;
    error?: string;
    /** What the user must do before the form can be sent. It is shown if they try. */
    unanswered?: string;
  }

  let { send, error = $bindable(), unanswered, children, ...dialog }: Props = $props();

  const onsubmit = oneAtATime(async () => {
    const result = unanswered ? undefined : await send();
    error = unanswered ?? result?.failure?.message;
    if (result?.ok) dialog.onclose();
  });
</script>

<Dialog {...dialog} {onsubmit} oninput={() => (error = undefined)}>
  {@render children()}
  <InlineError message={error} />
</Dialog>
