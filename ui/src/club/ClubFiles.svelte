<!-- @component Where the club's tournaments are read from, and the files that do not count. -->
<script lang="ts">
  import Folder from "@lucide/svelte/icons/folder";
  import FolderPlus from "@lucide/svelte/icons/folder-plus";
  import Button from "../components/Button.svelte";
  import { LongList } from "../components/long-list.svelte";
  import Notice from "../components/Notice.svelte";
  import ShowMore from "../components/ShowMore.svelte";
  import { callOrToast } from "../lib/backend";
  import type { ClubState } from "../lib/bindings";
  import { openDialog } from "../lib/dialogs";
  import { shell } from "../lib/shell.svelte";
  import { t } from "../lib/words";
  import type { ClubChanges } from "./changes.svelte";
  import EraseDialog from "./EraseDialog.svelte";

  const { club, changes }: { club: ClubState; changes: ClubChanges } = $props();
  const leftOut = $derived(club.view.left_out);
  const list = new LongList(() => leftOut.length);
</script>

<section class="stack">
  {#if club.example}
    <Notice>{t("club-is-example")}</Notice>
  {:else}
    <div class="row">
      <div class="grow">
        <h2>{t("club-folders")}</h2>
        <p class="muted">{t("club-folders-text")}</p>
      </div>
      <Button icon={FolderPlus} onclick={() => callOrToast("add_club_folder")}>
        {t("club-add-folder")}
      </Button>
    </div>
    <ul class="card plain-list divided">
      <li class="row gap-3">
        <Folder size={16} />
        <p class="grow">{shell.folder}</p>
        <span class="badge">{t("club-usual-folder")}</span>
      </li>
      {#each club.folders as folder (folder)}
        <li class="row gap-3">
          <Folder size={16} />
          <p class="grow">{folder}</p>
          <Button
            size="small"
            label={t("club-remove-named", { folder })}
            onclick={() => callOrToast("remove_club_folder", { folder })}
          >
            {t("club-remove-folder")}
          </Button>
        </li>
      {/each}
    </ul>
  {/if}
</section>
<section class="stack">
  <div>
    <h2>{t("club-left-out")}</h2>
    {#if leftOut.length === 0}<p class="muted">{t("club-none-left-out")}</p>{/if}
  </div>
  {#if leftOut.length > 0}
    <ul class="card plain-list divided">
      {#each leftOut.slice(0, list.drawn) as { file, reason, opens } (file)}
        <li class="row gap-3">
          <div class="grow">
            <p><strong>{file.split(/[\\/]/).at(-1)}</strong></p>
            <p>{reason}</p>
            <p class="muted small">{file}</p>
          </div>
          {#if opens && file !== shell.file}
            <Button size="small" onclick={() => callOrToast("open_tournament", { path: file })}>
              {t("club-open")}
            </Button>
          {/if}
        </li>
      {/each}
    </ul>
    <ShowMore {list} />
  {/if}
</section>
{#if club.view.different.length > 0}
  <section class="stack">
    <h2>{t("club-different-people")}</h2>
    <ul class="card plain-list divided">
      {#each club.view.different as people, index (index)}
        {const names = $derived(people.names.join(" · "))}
        <li class="row gap-3">
          <p class="grow">{names}</p>
          <Button
            size="small"
            aria-label={t("club-not-different-named", { names })}
            onclick={() => changes.make({ change: "tell-apart", people, apart: false })}
          >
            {t("club-not-different")}
          </Button>
        </li>
      {/each}
    </ul>
  </section>
{/if}
<section class="row">
  <p class="grow muted">{t("erase-text")}</p>
  <Button onclick={() => openDialog(EraseDialog, { changes })}>{t("erase-other")}</Button>
</section>

<style>
  section {
    max-width: 860px;
    padding-block: var(--space-1) var(--space-3);
    overflow-wrap: anywhere;
  }
  li {
    min-height: 44px;
    padding: var(--space-2) var(--space-3);
  }
</style>
