<!-- @component A team without an opponent, and why. -->
<script lang="ts">
  import CircleQuestionMark from "@lucide/svelte/icons/circle-question-mark";
  import Button from "../components/Button.svelte";
  import type { IdleView } from "../lib/bindings";
  import { t } from "../lib/words";
  import SideCell from "./SideCell.svelte";

  const { idle }: { idle: IdleView } = $props();
  let explained = $state(false);
</script>

<tbody class={idle.away ? "away" : "bye"}>
  <tr>
    <td></td>
    <SideCell side={idle.side} colour="white" lost={idle.away} idle />
    <td colspan="2" class="name">
      <div class="row">
        <span class="slot"><span class="badge">{idle.name}</span></span>
        {#if explained}<span class="muted small">{idle.reasons.join(" ")}</span>{/if}
      </div>
    </td>
    <td class="why">
      {#if idle.reasons.length > 0}
        <Button
          size="small"
          icon={CircleQuestionMark}
          label={t("round-why-bye", { team: idle.side.team.name })}
          aria-expanded={explained}
          onclick={() => (explained = !explained)}
        />
      {/if}
    </td>
  </tr>
</tbody>

<style>
  .name {
    height: 46px;
    padding-inline: 0;
  }
  /* A short name stands under the scores, and a long one runs on to the right. */
  .slot {
    flex: none;
    min-width: var(--score-width);
    text-align: center;
  }
  .why {
    padding-inline: 0;
  }
</style>
