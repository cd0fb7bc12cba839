<!-- @component Who won each tournament, the latest first. -->
<script lang="ts">
  import FolderOpen from "@lucide/svelte/icons/folder-open";
  import Button from "../components/Button.svelte";
  import TeamLabel from "../components/TeamLabel.svelte";
  import { callOrToast } from "../lib/backend";
  import type { EventWinners } from "../lib/bindings";
  import { t } from "../lib/words";
  import ClubRows from "./ClubRows.svelte";

  const { events, search }: { events: EventWinners[]; search: string } = $props();

  function words({ event, winners }: EventWinners): string[] {
    return [event.name, event.when, ...winners.flatMap(({ name, players }) => [name, ...players])];
  }
</script>

<ClubRows label={t("club-winners")} rows={events} {search} {words}>
  {#snippet head()}
    <th class="fit" scope="col">{t("club-date")}</th>
    <th class="event" scope="col">{t("club-event")}</th>
    <th scope="col" colspan="2">{t("club-winner")}</th>
  {/snippet}
  {#snippet row({ event, winners })}
    <tr>
      <td class="fit muted figures">{event.when}</td>
      <th class="fill" scope="row"><p class="truncate" title={event.file}>{event.name}</p></th>
      <td class="fill">
        {#each winners as { class: own, name, lineup, shared }, index (index)}
          <div class="row">
            {#if own}<span class="badge">{own}</span>{/if}
            <TeamLabel team={{ name, players: lineup ?? "" }} inline />
            {#if shared}<span class="badge">{shared}</span>{/if}
          </div>
        {/each}
      </td>
      <td class="fit open">
        <Button
          size="small"
          icon={FolderOpen}
          label={t("club-open-named", { name: event.name })}
          onclick={() => callOrToast("open_tournament", { path: event.file })}
        />
      </td>
    </tr>
  {/snippet}
</ClubRows>

<style>
  .event {
    width: 32%;
  }
  .open {
    padding-block: 0;
  }
</style>
