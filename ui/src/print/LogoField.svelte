<!-- @component The club's logo: what it looks like, and buttons to choose and remove it. -->
<script lang="ts">
  import ImagePlus from "@lucide/svelte/icons/image-plus";
  import Button from "../components/Button.svelte";
  import InlineError from "../components/InlineError.svelte";
  import { call } from "../lib/backend";
  import { execute } from "../lib/commands";
  import { query } from "../lib/query.svelte";
  import { t } from "../lib/words";

  const logo = query(() => ({ query: "logo" }) as const);
  let error = $state<string>();

  async function set(file: string | null): Promise<void> {
    error = (await execute({ command: "set-logo", file })).failure?.message;
  }

  async function choose(): Promise<void> {
    const { value: file } = await call("pick_logo");
    if (file) await set(file);
  }
</script>

<div class="row wrap">
  {#if logo.value}<img src={logo.value} alt={t("print-logo")} />{/if}
  <Button icon={ImagePlus} onclick={choose}>
    {t(logo.value ? "print-logo-change" : "print-logo-choose")}
  </Button>
  {#if logo.value}
    <Button variant="ghost" onclick={() => set(null)}>{t("print-logo-remove")}</Button>
  {/if}
</div>
<InlineError message={error} />

<style>
  img {
    max-width: 120px;
    max-height: 48px;
    padding: var(--space-1);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--team-white);
  }
</style>
