<!-- @component Shows a message in place of content that failed to draw. -->
<script lang="ts">
  import TriangleAlert from "@lucide/svelte/icons/triangle-alert";
  import type { Snippet } from "svelte";
  import Button from "../components/Button.svelte";
  import EmptyState from "../components/EmptyState.svelte";
  import { reportFault } from "../lib/faults";
  import { t } from "../lib/words";

  const { children }: { children: Snippet } = $props();
</script>

<svelte:boundary onerror={reportFault}>
  {@render children()}
  {#snippet failed(_, reset)}
    <EmptyState icon={TriangleAlert} title={t("fault-title")} text={t("fault-text")}>
      <Button onclick={reset}>{t("action-retry")}</Button>
    </EmptyState>
  {/snippet}
</svelte:boundary>
