<!-- @component Changes to the round as a whole. -->
<script lang="ts">
  import ArrowLeftRight from "@lucide/svelte/icons/arrow-left-right";
  import ArrowUpDown from "@lucide/svelte/icons/arrow-up-down";
  import Hand from "@lucide/svelte/icons/hand";
  import Info from "@lucide/svelte/icons/info";
  import Plus from "@lucide/svelte/icons/plus";
  import Undo2 from "@lucide/svelte/icons/undo-2";
  import Button from "../components/Button.svelte";
  import Menu, { type MenuItem } from "../components/Menu.svelte";
  import type { RoundView } from "../lib/bindings";
  import { useOverview } from "../lib/overview";
  import { toast } from "../lib/toasts.svelte";
  import { t } from "../lib/words";
  import { pairByHand } from "../pairing";
  import { addMatch, swappable, swapTables, swapTeams, takeBack } from "./by-hand";

  const { round }: { round: RoundView } = $props();
  const overview = useOverview();
  const untouched = $derived(
    round.matches.filter((row) => row.verdict.status === "not-started").length,
  );

  const items = $derived<MenuItem[]>([
    {
      label: t("round-pair-by-hand"),
      icon: Hand,
      disabled: overview().next.step.code !== "pair",
      run: () => pairByHand(overview()),
    },
    {
      label: `${t("round-swap-teams")}…`,
      icon: ArrowLeftRight,
      disabled: !round.latest || untouched === 0 || swappable(round).length < 3,
      run: () => swapTeams(round),
    },
    {
      label: `${t("round-swap-tables")}…`,
      icon: ArrowUpDown,
      disabled: !round.latest || untouched < 2,
      run: () => swapTables(round),
    },
    {
      label: `${t("round-add-match")}…`,
      icon: Plus,
      disabled: round.free.length < 2,
      run: () => addMatch(round),
    },
    {
      label: t(round.latest ? "round-take-back" : "round-take-back-from", { round: round.number }),
      icon: Undo2,
      danger: true,
      run: () => takeBack(round.number),
    },
  ]);
</script>

{#if round.notices.length > 0}
  <Button
    variant="ghost"
    icon={Info}
    label={t("round-notices")}
    onclick={() => round.notices.forEach((notice) => toast(notice, "warning"))}
  />
{/if}
{#if round.free.length >= 2 && round.free.length > round.byes.length && round.matches.some((row) => row.verdict.winner === null)}
  <Button icon={Plus} onclick={() => addMatch(round)}>{t("round-add-match")}</Button>
{/if}
<Menu label={t("round-change")} {items} />
