<!-- @component Lists where a name is, asks, erases it, and names what could not be reached. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";
  import Button from "../components/Button.svelte";
  import Dialog from "../components/Dialog.svelte";
  import InlineError from "../components/InlineError.svelte";
  import Notice from "../components/Notice.svelte";
  import TextField from "../components/TextField.svelte";
  import { call } from "../lib/backend";
  import type { ErasureView, Whom } from "../lib/bindings";
  import { dropDraftsWith } from "../lib/drafts.svelte";
  import { onSignal } from "../lib/signals";
  import { dismiss } from "../lib/toasts.svelte";
  import { t } from "../lib/words";
  import type { ClubChanges } from "./changes.svelte";

  interface Props {
    /** With nobody given, a name is asked for. */
    person?: Whom;
    changes: ClubChanges;
    close: () => void;
  }

  const { person, changes, close }: Props = $props();
  let whom = $state.raw(untrack(() => person));
  let name = $state("");
  let view = $state.raw<ErasureView>();
  let error = $state<string>();
  let isDone = $state(false);
  /** In percent, while the shell is at work. */
  let progress = $state<number>();

  async function send(chosen: Whom, for_good: boolean): Promise<void> {
    if (progress !== undefined) return;
    [whom, progress] = [chosen, 0];
    const stop = onSignal("progress", (percent) => (progress = percent));
    const { value, failure } = await call("erase_name", { whom: chosen, for_good });
    stop();
    [view, error, progress, isDone] = [value, failure?.message, undefined, for_good && !failure];
    if (!isDone) return;
    // What the window itself remembers may hold the name.
    changes.done = [];
    dropDraftsWith(chosen.name);
    dismiss(() => true);
  }

  const fileName = (path: string): string => path.split(/[\\/]/).at(-1) ?? path;

  onMount(() => void (whom && send(whom, false)));
</script>

<Dialog
  title={t("erase-title")}
  size="medium"
  onclose={() => progress === undefined && close()}
  onsubmit={person || isDone
    ? undefined
    : () => send({ name, born: null, club: null, seen_in: null }, false)}
  oninput={() => ([view, error] = [undefined, undefined])}
>
  {#if !person && !isDone}
    <div class="row align-end">
      <div class="grow">
        <TextField label={t("erase-name")} readonly={progress !== undefined} bind:value={name} />
      </div>
      <Button type="submit">{t("erase-search")}</Button>
    </div>
  {/if}
  <div class="stack report" aria-live="polite">
    {#if progress !== undefined}
      <label class="stack">
        {t("erase-working")}<progress max="100" value={progress}></progress>
      </label>
    {:else if view && view.namesakes.length > 0}
      <p>{t("erase-which")}</p>
      <ul class="plain-list card divided">
        {#each view.namesakes as [text, own], index (index)}
          <li class="choosable">
            <button type="button" class="padded" onclick={() => send(own, false)}>{text}</button>
          </li>
        {/each}
      </ul>
    {:else if view}
      <div>
        <p class="bold">{view.summary}</p>
        {#if !isDone}<p class="muted small">{view.person}</p>{/if}
      </div>
      {#if view.unreached.length > 0}
        <Notice tone="warning">
          <p class="bold">{t("erase-unreached")}</p>
          {#each view.unreached as { file, reason }, index (index)}<p>{file}: {reason}</p>{/each}
        </Notice>
      {/if}
      {#if view.label}<p>{t(isDone ? "erase-exports" : "erase-final")}</p>{/if}
      {const deleted = $derived(
        view.deleted.map((file) => t("erase-deleted", { file: fileName(file) })),
      )}
      <p class="muted small">{[...view.files.map(fileName), ...deleted].join(" · ")}</p>
    {/if}
  </div>
  <InlineError message={error} />
  {#snippet actions()}
    <Button disabled={progress !== undefined} onclick={() => close()}>
      {t(isDone ? "action-close" : "action-cancel")}
    </Button>
    {#if whom && view?.label && !isDone}
      {const chosen = $derived(whom)}
      <Button variant="danger" disabled={progress !== undefined} onclick={() => send(chosen, true)}>
        {t("erase-submit")}
      </Button>
    {/if}
  {/snippet}
</Dialog>

<style>
  .report {
    overflow-wrap: anywhere;
  }
  progress,
  button {
    width: 100%;
    text-align: left;
    accent-color: var(--accent);
  }
</style>
