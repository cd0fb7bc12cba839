<!-- @component Changes to the round as a whole. -->
<script lang="ts">
  import ArrowLeftRight from "@lucide/svelte/icons/arrow-left-right";
  import ArrowUpDown from "@lucide/svelte/icons/arrow-up-down";
  import Hand from "@lucide/svelte/icons/hand";
  import Info from "@lucide/svelte/icons/info";
  import Plus from "@lucide/svelte/icons/plus";
  import Undo2 from "@lucide/svelte/icons/undo-2";
  import Button from "../components/Button.svelte";
  import Menu from "../components/Menu.svelte";
  import type { RoundView } from "../lib/bindings";
  import { useOverview } from "../lib/overview";
  import { toast } from "../lib/toasts.svelte";
  import { t } from "../lib/words";
  import { pairByHand } from "../pairing";
  import {
    addMatch,
    swapTables,
    swapTeams,
    swapTitle,
    tablesToSwap,
    takeBack,
    takeBackLabel,
  } from "./by-hand";
  import { isOpen } from "./matches";

  const { round }: { round: RoundView } = $props();
  const overview = useOverview();

  const items = $derived([
    overview().next.by_hand &&
      overview().next.step.code === "pair" && {
        label: t("round-pair-by-hand"),
        icon: Hand,
        run: () => pairByHand(overview()),
      },
    round.sections.some(({ swappable }) => swappable.length > 0) && {
      label: `${swapTitle(round)}…`,
      icon: ArrowLeftRight,
      run: () => swapTeams(round),
    },
    tablesToSwap(round).length > 0 && {
      label: `${t("round-swap-tables")}…`,
      icon: ArrowUpDown,
      run: () => swapTables(round),
    },
    round.additions.length > 0 && {
      label: `${t("round-add-match")}…`,
      icon: Plus,
      run: () => addMatch(round),
    },
    { label: takeBackLabel(round), icon: Undo2, danger: true, run: () => takeBack(round.number) },
  ]);
</script>

{#if round.notices.length > 0}
  <Button
    icon={Info}
    label={t("round-notices")}
    onclick={() => round.notices.forEach((notice) => toast(notice, "warning"))}
  />
{/if}
{#if round.additions.length > 0 && overview().next.stand_ins.length === 0 && round.matches.some(isOpen)}
  <Button icon={Plus} onclick={() => addMatch(round)}>{t("round-add-match")}</Button>
{/if}
<Menu label={t("round-change")} {items} />
