<!-- @component Asks before the program ends with something that is not saved. -->
<script lang="ts">
  import Button from "../components/Button.svelte";
  import Dialog from "../components/Dialog.svelte";
  import { t } from "../lib/words";

  const { losses, close }: { losses: string[]; close: (quit?: boolean) => void } = $props();
</script>

<Dialog title={t("quit-title")} onclose={close} onsubmit={close}>
  <p>{t("quit-text")}</p>
  <ul>
    {#each losses as loss, index (index)}<li>{loss}</li>{/each}
  </ul>
  {#snippet actions()}
    <Button onclick={() => close(true)}>{t("quit-anyway")}</Button>
    <Button type="submit" variant="primary">{t("quit-stay")}</Button>
  {/snippet}
</Dialog>

<style>
  ul {
    padding-left: var(--space-5);
    font-weight: 500;
  }
</style>
