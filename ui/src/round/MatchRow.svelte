<!-- @component One table. Under its row stand how an entry was read, and any reports from phones. -->
<script lang="ts">
  import Gavel from "@lucide/svelte/icons/gavel";
  import PanelRightOpen from "@lucide/svelte/icons/panel-right-open";
  import Button from "../components/Button.svelte";
  import type { MatchView } from "../lib/bindings";
  import { t } from "../lib/words";
  import EntryField from "./EntryField.svelte";
  import EntryReading from "./EntryReading.svelte";
  import type { Entry } from "./entry.svelte";
  import Reports from "./Reports.svelte";
  import { idOf, isOpen } from "./matches";
  import SideCell from "./SideCell.svelte";

  const { row, entry }: { row: MatchView; entry: Entry } = $props();
  const current = $derived(row.table === entry.current?.table);
  const picked = $derived(row.table === entry.picked?.table);
  const justSaved = $derived(idOf(row.key) === entry.lastSaved?.id);
  const open = $derived(isOpen(row));
  const rulings = $derived(t("round-rulings", { count: row.rulings }));
  const typing = $derived(current && entry.needsExplanation);

  /** Only the row under the pointer has a button, since hundreds would slow the list down. */
  let hovered = $state(false);

  function select(): void {
    if (!current) entry.moveTo(row.key);
  }

  const openPanel = (): boolean => (entry.panelOpen = true);

  function keepInSight(body: HTMLElement): void {
    if (picked || typing || current) body.scrollIntoView({ block: "nearest" });
  }
</script>

<tbody
  class={{ open, waits: row.seat?.queue, current, picked, "just-saved": justSaved }}
  data-table={row.table}
  {@attach keepInSight}
>
  <tr
    class="match"
    onclick={select}
    ondblclick={openPanel}
    onpointerenter={() => (hovered = true)}
    onpointerleave={() => (hovered = false)}
  >
    <th scope="row"><span class="table-number">{row.table}</span></th>
    <SideCell side={row.white} colour="white" lost={row.verdict.winner === "black"} />
    <td class="score">
      {#if current}
        <EntryField {entry} {row} />
      {:else}
        <span class="box prominent">
          {row.score}{#if !row.score}<span class="visually-hidden">
              {t("round-no-result")}
            </span>{/if}
        </span>
      {/if}
      {#if row.seat?.text}
        <p
          class={["seat", "small", open && row.seat.table ? "stressed" : "muted"]}
          title={row.seat.turn}
        >
          {row.seat.text}
        </p>
      {/if}
      {#if row.ending || row.rulings}
        <p class="ending muted small">
          {row.ending}
          {#if row.rulings}
            <span role="img" aria-label={rulings} title={rulings}>
              <Gavel size={11} />{row.rulings}
            </span>
          {/if}
        </p>
      {/if}
    </td>
    <SideCell side={row.black} colour="black" lost={row.verdict.winner === "white"} />
    <td class="tools">
      {#if current || hovered}
        <Button
          size="small"
          icon={PanelRightOpen}
          label={t("round-open-match", { table: row.table })}
          onclick={openPanel}
        />
      {/if}
    </td>
  </tr>
  {#if typing}<tr class="under"><td colspan="5"><EntryReading {entry} {row} /></td></tr>{/if}
  {#if row.reports.length > 0}
    <tr class="under"><td colspan="5"><Reports {row} {entry} {current} /></td></tr>
  {/if}
</tbody>

<style>
  tbody {
    scroll-margin-block: 0 48px;
  }
  tbody > tr:hover {
    background: none;
  }
  tr > :global(*) {
    border-bottom: 0;
  }
  .match > :global(*) {
    height: 46px;
    padding-block: 3px;
  }
  tbody:hover > tr {
    background: var(--surface-hover);
  }
  tbody.current > tr,
  tbody.picked > tr {
    background: var(--accent-soft);
  }
  tbody.picked {
    outline: 2px solid var(--accent);
    outline-offset: -2px;
  }
  .match > th {
    text-align: center;
  }
  .table-number {
    display: inline-block;
    min-width: 28px;
    padding: 3px var(--space-1);
    border-radius: var(--radius);
    color: var(--text-muted);
    font-weight: 600;
  }
  .open .table-number {
    background: var(--warning-soft);
    color: var(--warning);
  }
  .waits .table-number {
    background: var(--surface-sunken);
    color: var(--text-muted);
  }
  .current .table-number {
    background: var(--accent);
    color: var(--on-accent);
  }
  .score {
    padding-inline: var(--space-1);
    text-align: center;
  }
  .box {
    display: inline-block;
    min-width: 72px;
    height: 28px;
    border: 1px solid transparent;
    border-radius: var(--radius);
    line-height: 26px;
    vertical-align: middle;
    white-space: nowrap;
  }
  .open .box {
    border: 1px dashed var(--line-strong);
    color: var(--text-muted);
  }
  .just-saved .box {
    background: var(--accent-soft);
    color: var(--accent);
  }
  .seat,
  .ending {
    margin-top: 1px;
    line-height: 14px;
  }
  .ending span {
    display: inline-flex;
    align-items: center;
    gap: 2px;
  }
  .tools {
    padding-inline: 0;
  }
  .under > td {
    padding: 0 var(--space-3) var(--space-2) 56px;
  }
</style>
