<!-- @component Before round 1: the teams that are not checked in, and the players without a partner. -->
<script lang="ts">
  import Notice from "../components/Notice.svelte";
  import Segmented from "../components/Segmented.svelte";
  import type { FormatsView } from "../lib/bindings";
  import { t } from "../lib/words";

  interface Props {
    field: FormatsView;
    leaveOut: boolean;
    /** The format has room for teams that come later. */
    lateEntry: boolean;
  }

  let { field, leaveOut = $bindable(), lateEntry }: Props = $props();
  const later = $derived(lateEntry ? "pairing-left-out" : "pairing-left-out-for-good");
  const NAMED = 6;

  function some(names: string[]): { names: string; count: number } {
    const more = names.length > NAMED ? [t("pairing-more", { count: names.length - NAMED })] : [];
    return { names: [names.slice(0, NAMED).join(", "), ...more].join(" "), count: names.length };
  }
</script>

{#if field.not_checked_in.length > 0}
  <Notice tone="warning">
    <p>{t("pairing-not-checked-in", some(field.not_checked_in.map(({ name }) => name)))}</p>
    <p class="small">{t(leaveOut ? later : "pairing-paired-anyway")}</p>
    {#snippet actions()}
      <Segmented
        label={t("pairing-who-plays")}
        bind:value={leaveOut}
        options={[
          { value: false, label: t("pairing-everyone") },
          { value: true, label: t("pairing-checked-in-only") },
        ]}
      />
    {/snippet}
  </Notice>
{/if}
{#if field.unteamed.length > 0}
  <Notice tone="warning">{t("pairing-unteamed", some(field.unteamed))}</Notice>
{/if}
