<!-- @component Who won each tournament, the latest first, or a year's report. -->
<script lang="ts">
  import FolderOpen from "@lucide/svelte/icons/folder-open";
  import Pencil from "@lucide/svelte/icons/pencil";
  import Trash from "@lucide/svelte/icons/trash-2";
  import Button from "../components/Button.svelte";
  import TeamLabel from "../components/TeamLabel.svelte";
  import { callOrToast } from "../lib/backend";
  import type { EventWinners, WinnersView } from "../lib/bindings";
  import { openDialog } from "../lib/dialogs";
  import { t } from "../lib/words";
  import type { ClubChanges } from "./changes.svelte";
  import ClubRows from "./ClubRows.svelte";
  import EarlierDialog from "./EarlierDialog.svelte";

  const { view, search, changes }: { view: WinnersView; search: string; changes: ClubChanges } =
    $props();

  function words({ event, winners }: EventWinners): string[] {
    return [event.name, event.when, ...winners.flatMap(({ name, players }) => [name, ...players])];
  }
</script>

<ClubRows
  label={t("club-winners")}
  rows={view.rows}
  {search}
  {words}
  notes={view.year && view.missing ? [view.missing] : []}
>
  {#snippet head()}
    <th class="fit" scope="col">{t("club-date")}</th>
    <th class="event" scope="col">{t("club-event")}</th>
    {#if view.year}<th class="fit number" scope="col">{t("word-players")}</th>{/if}
    <th scope="col" colspan="2">{t(view.year ? "year-winners" : "club-winner")}</th>
  {/snippet}
  {#snippet row({ event: { name, when, file }, note, players, winners, earlier })}
    <tr>
      <td class="fit muted figures">{when}</td>
      <th class="fill" scope="row">
        <p class="truncate" title={file}>{name}</p>
        {#if note}<p class="muted small note">{note}</p>{/if}
      </th>
      {#if view.year}<td class="fit number figures">{players}</td>{/if}
      <td class="fill">
        {#each winners as { label, name, lineup, shared }, index (index)}
          <div class="row">
            {#if label}<span class="badge" title={label}>
                <span class="truncate">{label}</span>
              </span>{/if}
            <TeamLabel team={{ name, players: lineup ?? "" }} inline />
            {#if shared}<span class="badge">{shared}</span>{/if}
          </div>
        {/each}
      </td>
      <td class="fit tools">
        {#if earlier.length > 0}
          <Button
            size="small"
            icon={Pencil}
            label={t("club-earlier-edit", { name: `${name} ${when}` })}
            onclick={() => openDialog(EarlierDialog, { file, replaced: earlier, changes })}
          />
          <Button
            size="small"
            icon={Trash}
            label={t("club-earlier-remove", { name: `${name} ${when}` })}
            onclick={() => changes.make({ change: "winners", file, remove: earlier, add: [] })}
          />
        {:else if file}
          <Button
            size="small"
            icon={FolderOpen}
            label={t("club-open-named", { name })}
            onclick={() => callOrToast("open_tournament", { path: file })}
          />
        {/if}
      </td>
    </tr>
  {/snippet}
</ClubRows>

<style>
  .event {
    width: 28%;
  }
  .note {
    font-weight: 400;
  }
  .badge {
    max-width: 45%;
  }
  .tools {
    padding-block: 0;
    text-align: right;
  }
</style>
