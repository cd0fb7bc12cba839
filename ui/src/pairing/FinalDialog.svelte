<!-- @component Gives the final its own length and time, just before it is paired. -->
<script lang="ts">
  import FormDialog from "../components/FormDialog.svelte";
  import type { Setup } from "../lib/bindings";
  import { execute } from "../lib/commands";
  import { t } from "../lib/words";
  import LengthFields from "./LengthFields.svelte";
  import { changed } from "./plans";

  const { setup, stage, close }: { setup: Setup; stage: number; close: () => void } = $props();

  const seen = $derived(setup.stages.map(({ plan }) => plan));
  let stages = $derived(seen);
</script>

<FormDialog
  title={t("format-final-length")}
  onclose={close}
  submit={t("action-save")}
  send={() => execute({ command: "set-stages", stages }, { part: "stages", stages: seen })}
>
  {#if stages[stage]}
    <div class="row align-start">
      <LengthFields
        final
        plan={stages[stage]}
        rules={setup.settings.rules}
        ondraft={(change) => (stages = changed(stages, stage, change))}
      />
    </div>
  {/if}
  <p class="muted small">{t("format-final-text")}</p>
</FormDialog>
