<!-- @component One player's fee: the ways to pay it, or what was paid. -->
<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import Gift from "@lucide/svelte/icons/gift";
  import Pencil from "@lucide/svelte/icons/pencil";
  import Trash from "@lucide/svelte/icons/trash-2";
  import Button from "../components/Button.svelte";
  import Menu, { type MenuItems } from "../components/Menu.svelte";
  import type { Command, FeeLine, PaidBy } from "../lib/bindings";
  import { run } from "../lib/commands";
  import { openDialog } from "../lib/dialogs";
  import { t } from "../lib/words";
  import AmountDialog from "./AmountDialog.svelte";
  import { pay, WAYS } from "./payments";

  const { line }: { line: FeeLine } = $props();
  const { name } = $derived(line.form);
  const menu = $derived(t("till-menu-for", { name }));
  let control = $state<HTMLElement>();
  const hasButtons = $derived(line.by === null);

  /** The payment takes its button away, so the focus goes to the one that stays. */
  async function take(by: PaidBy): Promise<void> {
    control?.querySelector<HTMLElement>("[aria-haspopup]")?.focus();
    await run(pay([line], by));
  }

  function items(): MenuItems {
    const { player } = line;
    const change = (by: PaidBy): Command =>
      line.amount && by !== "free" ? { command: "correct-payment", player, by } : pay([line], by);
    const ways = [...(hasButtons ? [] : WAYS), { by: "free", icon: Gift } as const];
    const remove = (): unknown => run({ command: "remove-payments", players: [player] });
    return [
      ...ways
        .filter(({ by }) => by !== line.by)
        .map(({ by, icon }) => ({ label: t(`paid-by-${by}`), icon, run: () => run(change(by)) })),
      {
        label: t("till-other-amount"),
        icon: Pencil,
        run: () => openDialog(AmountDialog, { line }),
      },
      line.by !== null && {
        label: t("till-remove"),
        icon: Trash,
        divided: true,
        danger: true,
        run: remove,
      },
    ];
  }
</script>

{#snippet status()}{line.text}{/snippet}

<!-- A double click is stopped here, since in a team's row it would open the editor. -->
<div
  class={["fee", { paid: line.by !== null }]}
  role="presentation"
  bind:this={control}
  ondblclick={(event) => event.stopPropagation()}
>
  {#each hasButtons ? WAYS : [] as { by } (by)}
    {const way = $derived(t(`paid-by-${by}`))}
    <Button size="small" aria-label={t("till-button-for", { way, name })} onclick={() => take(by)}>
      {way}
    </Button>
  {/each}
  <Menu
    size="small"
    icon={hasButtons ? undefined : Check}
    label={hasButtons ? menu : `${menu}: ${line.text}`}
    {items}
    children={hasButtons ? undefined : status}
  />
</div>

<style>
  .fee {
    display: flex;
    gap: var(--space-1);
    padding-block: 2px;
  }
  .paid > :global(button) {
    background: var(--accent-soft);
    color: var(--accent);
  }
</style>
