<!-- @component Records the order of a play-off between teams that are level. -->
<script lang="ts">
  import ArrowDown from "@lucide/svelte/icons/arrow-down";
  import ArrowUp from "@lucide/svelte/icons/arrow-up";
  import { tick } from "svelte";
  import Button from "../components/Button.svelte";
  import FormDialog from "../components/FormDialog.svelte";
  import TeamLabel from "../components/TeamLabel.svelte";
  import type { TeamLabel as Team } from "../lib/bindings";
  import { execute } from "../lib/commands";
  import { t } from "../lib/words";

  interface Props {
    teams: Team[];
    /** Says what the lot would decide, if it is offered as the other choice. */
    beforeLot?: string;
    close: (byLot?: boolean) => void;
  }

  const { teams, beforeLot, close }: Props = $props();
  let order = $derived(teams);

  async function move(from: number, to: number, button: HTMLElement): Promise<void> {
    const [moved, other] = [order[from], order[to]];
    if (!moved || !other) return;
    order = order.map((team) => (team === moved ? other : team === other ? moved : team));
    // The focus is put back, since an element that is moved loses it.
    await tick();
    button.focus();
  }
</script>

<FormDialog
  title={t("tiebreak-playoff")}
  onclose={close}
  submit={t("playoff-save")}
  send={() => execute({ command: "record-playoff", order: order.map(({ id }) => id) })}
>
  {#if beforeLot}<p>{beforeLot}</p>{/if}
  <p class="muted">{t("playoff-text")}</p>
  <ol class="plain-list card divided">
    {#each order as team, index (team.id)}
      <li class="row">
        <strong class="figures">{index + 1}</strong>
        <div class="grow"><TeamLabel {team} /></div>
        <Button
          variant="secondary"
          icon={ArrowUp}
          label={t("playoff-up", { team: team.name })}
          aria-disabled={index === 0}
          onclick={(event) => move(index, index - 1, event.currentTarget)}
        />
        <Button
          variant="secondary"
          icon={ArrowDown}
          label={t("playoff-down", { team: team.name })}
          aria-disabled={index === order.length - 1}
          onclick={(event) => move(index, index + 1, event.currentTarget)}
        />
      </li>
    {/each}
  </ol>
  {#snippet actions()}
    {#if beforeLot}
      <Button data-autofocus onclick={() => close(true)}>{t("playoff-by-lot")}</Button>
      <span class="grow"></span>
    {/if}
  {/snippet}
</FormDialog>

<style>
  li {
    padding: var(--space-2) var(--space-3);
  }
  strong {
    min-width: 20px;
  }
</style>
