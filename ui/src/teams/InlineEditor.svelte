<!-- @component A form that is shown in place of the row that it edits. A refusal keeps it open, as typed. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Button from "../components/Button.svelte";
  import InlineError from "../components/InlineError.svelte";
  import { t } from "../lib/words";

  interface Props {
    label: string;
    /** Resolves with the refusal's message, if there is one. */
    save: () => Promise<string | undefined>;
    close: () => void;
    error?: string;
    children: Snippet;
  }

  let { label, save, close, error, children }: Props = $props();

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    error = await save();
    if (error === undefined) close();
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
<form
  class="stack gap-2"
  aria-label={label}
  data-draft
  onsubmit={submit}
  oninput={() => (error = undefined)}
  onkeydown={(event) => event.key === "Escape" && close()}
>
  {@render children()}
  <InlineError message={error} />
  <div class="row">
    <Button size="small" onclick={() => close()}>{t("action-cancel")}</Button>
    <Button size="small" type="submit" variant="primary">{t("action-save")}</Button>
  </div>
</form>

<style>
  form {
    padding-block: var(--space-1);
  }
  .row {
    justify-content: flex-end;
  }
</style>
