<!-- @component The one field that finds, checks in and adds, with the count of those who have come. -->
<script lang="ts">
  import CheckCheck from "@lucide/svelte/icons/check-check";
  import Button from "../components/Button.svelte";
  import InlineError from "../components/InlineError.svelte";
  import SearchField from "../components/SearchField.svelte";
  import { WAYS } from "../fees/payments";
  import Till from "../fees/Till.svelte";
  import type { DoorView } from "../lib/bindings";
  import { run } from "../lib/commands";
  import { dialogIsOpen } from "../lib/dialogs";
  import { isTextField } from "../lib/shortcuts.svelte";
  import { t } from "../lib/words";
  import type { Door } from "./door.svelte";

  interface Props {
    door: Door;
    view: DoorView;
    /** The prefix of the message ids. */
    kind: "teams" | "players";
    field?: HTMLInputElement;
  }

  let { door, view, kind, field = $bindable() }: Props = $props();
  let till = $state<Till>();

  // After a click in the list, the keys are the field's again.
  $effect(() => {
    if (door.serving && door.latest && !document.querySelector(":focus-visible")) field?.focus();
  });

  /** A name goes to the field, wherever it is typed. */
  function catchTyping({ key, target, ctrlKey, metaKey, altKey }: KeyboardEvent): void {
    const isLetter = /^[\p{L}\d]$/u.test(key) && !(ctrlKey || metaKey || altKey);
    if (isLetter && !isTextField(target) && !dialogIsOpen()) field?.focus();
  }

  function keyPressed(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const isForFee = WAYS.some(({ key }) => key === event.key);
    if (event.ctrlKey || event.metaKey || event.isComposing) return;
    if (step) door.move(step);
    else if (event.key === "Enter") door.enter();
    else if (event.key === "Escape") door.type("");
    // The key for the fee often follows Enter unseen, and must not wipe a question off the screen.
    else if (door.search !== "" && !(door.error && isForFee)) return;
    else if (!till?.take(event) && !isForFee) return;
    event.preventDefault();
  }
</script>

<svelte:window onkeydown={catchTyping} />

<div class="card stack gap-2 no-shrink padded">
  <div class="row gap-4">
    <div class="field-place grow">
      <SearchField
        label={t("door-search")}
        bind:value={() => door.search, (text) => door.type(text)}
        bind:element={field}
        onkeydown={keyPressed}
      />
    </div>
    {#if view.expected > 0}
      <div class="grid gap-1">
        <output>{view.count}</output>
        <progress aria-hidden="true" value={view.here} max={view.expected}></progress>
      </div>
    {/if}
    {#if view.may_check_in_all}
      <Button icon={CheckCheck} onclick={() => run({ command: "check-in-all" })}>
        {t("teams-check-in-all")}
      </Button>
    {/if}
  </div>
  <InlineError message={door.error} />
  <p class="muted small truncate" role="status" hidden={Boolean(door.error)}>
    {door.status || t(`${kind}-door-hint`)}
  </p>
  {#if door.missed.length > 0}
    <div class="row align-end">
      <div class="grow"><InlineError message={door.missed.join(" ")} /></div>
      <Button size="small" onclick={() => (door.missed = [])}>{t("action-close")}</Button>
    </div>
  {/if}
  {#if view.till}
    <Till
      bind:this={till}
      till={view.till}
      serving={door.serving}
      bind:chosen={door.chosen}
      collect={(by) => (door.collect(by), field?.focus())}
    />
  {/if}
  <p class="visually-hidden" aria-live="polite">{door.marked?.title}</p>
</div>

<style>
  .field-place :global(.search) {
    width: 100%;
  }

  output {
    font-weight: 500;
    white-space: nowrap;
  }

  progress {
    width: 100%;
    height: 4px;
    overflow: hidden;
    border: 0;
    border-radius: 2px;
    appearance: none;
  }

  progress::-webkit-progress-bar {
    background: var(--line);
  }

  progress::-webkit-progress-value {
    background: var(--accent);
  }
</style>
