<!-- @component A team without an opponent, and why. -->
<script lang="ts">
  import CircleQuestionMark from "@lucide/svelte/icons/circle-question-mark";
  import Button from "../components/Button.svelte";
  import type { IdleView } from "../lib/bindings";
  import { t } from "../lib/words";
  import SideCell from "./SideCell.svelte";

  const { bye }: { bye: IdleView } = $props();
  let explained = $state(false);
</script>

<tbody class="bye">
  <tr>
    <td></td>
    <SideCell side={bye.side} colour="white" />
    <td class="name"><span class="badge">{bye.name}</span></td>
    <td class="muted small">
      {#if explained}{bye.reasons.join(" ")}{/if}
    </td>
    <td class="why">
      <Button
        variant="ghost"
        size="small"
        icon={CircleQuestionMark}
        label={t("round-why-bye", { team: bye.side.team.name })}
        aria-expanded={explained}
        onclick={() => (explained = !explained)}
      />
    </td>
  </tr>
</tbody>

<style>
  .name {
    height: 46px;
    padding-inline: 0;
    text-align: center;
  }
  .why {
    padding-inline: var(--space-2);
    text-align: right;
  }
</style>
