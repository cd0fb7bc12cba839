<!-- @component One match, beside the list: its games, its rulings and why it was paired. -->
<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import Button from "../../components/Button.svelte";
  import Menu from "../../components/Menu.svelte";
  import Segmented from "../../components/Segmented.svelte";
  import { orToast } from "../../lib/backend";
  import type { MatchView, RoundView } from "../../lib/bindings";
  import { runAndTell } from "../../lib/commands";
  import { query } from "../../lib/query.svelte";
  import { t } from "../../lib/words";
  import { swappable, swapTables, swapTeams, swapTitle, tablesToSwap } from "../by-hand";
  import type { Entry } from "../entry.svelte";
  import Games from "./Games.svelte";
  import Rulings from "./Rulings.svelte";

  interface Props {
    round: RoundView;
    row: MatchView;
    entry: Entry;
    onclose: () => void;
  }

  const { round, row, entry, onclose }: Props = $props();
  const detail = query(() => ({ query: "match", key: row.key }));
  let games = $state<Games>();
  let part = $state<"games" | "rulings" | "why">("games");

  async function set(notation: string): Promise<void> {
    orToast(await entry.saveResult(row.key, notation, row.notation));
  }

  const changes = $derived([
    row.rearrangeable && {
      label: t("match-swap-colours"),
      run: () => runAndTell({ command: "swap-colours", key: row.key }),
    },
    swappable(round).some(({ value }) => value === row.key.white) && {
      label: `${swapTitle(round)}…`,
      run: () => swapTeams(round, row.key.white),
    },
    tablesToSwap(round).includes(row) && {
      label: `${t("round-swap-tables")}…`,
      run: () => swapTables(round, row.table),
    },
  ]);
  const items = $derived([
    { label: t("match-walkover", { team: row.white.team.name }), run: () => set("wo:w") },
    { label: t("match-walkover", { team: row.black.team.name }), run: () => set("wo:b") },
    { label: t("match-neither-came"), run: () => set("wo:none") },
    ...changes.filter((item) => !!item).map((item, index) => ({ ...item, divided: index === 0 })),
    row.notation !== "" && {
      label: t("round-key-clear"),
      divided: true,
      danger: true,
      run: () => set(""),
    },
  ]);
</script>

<aside class="side-panel" id="match" aria-labelledby="match-title">
  <div class="head row gap-1 no-shrink">
    <h2 id="match-title" class="grow truncate" title={row.title}>
      {row.seat?.name ?? t("table-n", { table: row.table })}
    </h2>
    <Segmented
      label={t("match-parts")}
      bind:value={part}
      options={[
        { value: "games", label: t("match-games") },
        { value: "rulings", label: t("match-rulings") },
        { value: "why", label: t("match-why") },
      ]}
    />
    <Menu label={t("match-more")} {items} />
    <Button icon={X} label={t("match-close")} onclick={onclose} />
  </div>
  <div class="body stack scroller">
    {#if detail.value}
      <!-- A tab is hidden and not removed, so that what was clicked in it survives a look at another. -->
      <div class="stack" hidden={part !== "games"}>
        <Games bind:this={games} {row} detail={detail.value} {entry} />
      </div>
      <div class="stack" hidden={part !== "rulings"}>
        <Rulings {row} detail={detail.value} gameUnsaved={games?.hasNewGame() ?? false} />
      </div>
      {#if part === "why"}
        <h3>{t("match-why-title", { white: row.white.team.name, black: row.black.team.name })}</h3>
        <ol class="stack">
          {#each detail.value.reasons as reason, index (index)}<li>{reason}</li>{/each}
        </ol>
      {/if}
    {/if}
  </div>
</aside>

<style>
  aside {
    width: 456px;
  }
  .head {
    height: 56px;
    padding-inline: var(--space-4) var(--space-2);
  }
  [hidden] {
    display: none;
  }
  ol {
    padding-left: var(--space-5);
  }
  li::marker {
    color: var(--text-muted);
  }
</style>
