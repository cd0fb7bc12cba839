<!-- @component The Swish code that the public will see, for the organiser to try. -->
<script lang="ts">
  import Notice from "../components/Notice.svelte";
  import { call } from "../lib/backend";
  import type { Setup } from "../lib/bindings";
  import { live } from "../lib/query.svelte";
  import { t } from "../lib/words";

  const { setup }: { setup: Setup } = $props();
  const link = $derived(setup.swish?.link);
  const code = live(() => (link ? call("qr_code", { link }) : undefined));
</script>

{#if setup.swish}
  <div class="card row">
    <div class="code">
      {#if code.value}
        <img
          src="data:image/svg+xml,{encodeURIComponent(code.value)}"
          alt={t("settings-swish-code")}
        />
      {/if}
    </div>
    <div>
      <strong>{setup.swish.text}</strong>
      <p class="muted small">{t("settings-swish-try")}</p>
    </div>
  </div>
{:else if setup.settings.swish}
  <Notice>{t("settings-swish-needs-fee")}</Notice>
{/if}

<style>
  .card {
    gap: var(--space-4);
    padding: var(--space-3);
  }
  .code {
    flex: none;
    width: 148px;
    height: 148px;
  }
  img {
    width: 100%;
    border-radius: var(--radius);
  }
</style>
