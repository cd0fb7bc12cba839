<script lang="ts">
  import ChevronLeft from "@lucide/svelte/icons/chevron-left";
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import Button from "../components/Button.svelte";
  import { go } from "../lib/navigation.svelte";
  import { useOverview } from "../lib/overview";
  import { useShortcuts } from "../lib/shortcuts.svelte";
  import { t } from "../lib/words";

  const { number }: { number: number } = $props();
  const overview = useOverview();

  function show(round: number): void {
    if (round >= 1) go("round", round < overview().paired_rounds ? { round } : {});
  }

  useShortcuts("screen-round", () => [
    { keys: "PageUp", label: t("round-previous"), run: () => show(number - 1) },
    { keys: "PageDown", label: t("round-next"), run: () => show(number + 1) },
  ]);
</script>

{#if overview().paired_rounds > 1}
  <div>
    <Button
      icon={ChevronLeft}
      data-repeatable
      label={t("round-previous")}
      disabled={number === 1}
      onclick={() => show(number - 1)}
    />
    <Button
      icon={ChevronRight}
      data-repeatable
      label={t("round-next")}
      disabled={number >= overview().paired_rounds}
      onclick={() => show(number + 1)}
    />
  </div>
{/if}

<style>
  div {
    display: flex;
  }
</style>
