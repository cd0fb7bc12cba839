<!-- @component Asks which change to undo, when the latest is a helper's. Enter never takes that one. -->
<script lang="ts">
  import Button from "../components/Button.svelte";
  import Dialog from "../components/Dialog.svelte";
  import type { UndoChoices } from "../lib/bindings";
  import { t } from "../lib/words";

  const { latest, own, close }: UndoChoices & { close: (line?: number) => void } = $props();
</script>

<Dialog
  title={t("undo-helpers-title")}
  size="medium"
  onclose={close}
  onsubmit={() => close(own?.line)}
>
  <p class="row gap-4">
    <span class="grow">{latest?.text}</span>
    <Button onclick={() => close(latest?.line)}>
      {t(latest?.is_revert ? "undo-revert" : "undo-helpers")}
    </Button>
  </p>
  {#if own}
    <p class="row gap-4">
      <span class="grow">{own.text}</span>
      <Button type="submit" variant="primary">{t("undo-own")}</Button>
    </p>
  {/if}
  {#snippet actions()}
    <Button data-autofocus={own ? undefined : true} onclick={() => close()}>
      {t("action-cancel")}
    </Button>
  {/snippet}
</Dialog>
