<!-- @component A player's club, rating and birth year. -->
<script lang="ts">
  import NumberField from "../components/NumberField.svelte";
  import TextField from "../components/TextField.svelte";
  import type { PlayerForm } from "../lib/bindings";
  import { t } from "../lib/words";

  /** `whose` tells the two players' fields apart for screen readers. */
  let { player = $bindable(), whose }: { player: PlayerForm; whose: string } = $props();

  function named(detail: string): { label: string; placeholder: string; hideLabel: true } {
    return {
      label: t("teams-details-of", { detail, player: whose }),
      placeholder: detail,
      hideLabel: true,
    };
  }
</script>

<div class="details grid gap-1">
  <TextField {...named(t("word-club"))} bind:value={player.club} />
  <NumberField {...named(t("word-rating"))} bind:value={player.rating} />
  <NumberField {...named(t("teams-birth-year"))} bind:value={player.birth_year} />
</div>

<style>
  .details {
    grid-template-columns: 1fr 60px 54px;
  }
  .details :global(input) {
    padding-inline: 7px;
  }
</style>
