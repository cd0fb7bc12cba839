<!-- @component A player's name, with the club's people to choose among. -->
<script lang="ts">
  import { flushSync, type ComponentProps } from "svelte";
  import KeyHint from "../components/KeyHint.svelte";
  import TextField from "../components/TextField.svelte";
  import { ask } from "../lib/backend";
  import type { PlayerForm, Suggestion } from "../lib/bindings";
  import { live } from "../lib/query.svelte";
  import { t } from "../lib/words";
  import { Completion } from "./completion.svelte";
  import { details } from "./forms";

  interface Props extends Omit<ComponentProps<typeof TextField>, "value"> {
    player: PlayerForm;
    /** The other player of the team, whose last partner is offered first. */
    beside?: PlayerForm;
    /** When false, it is a plain field. */
    completes?: boolean;
  }

  let {
    player = $bindable(),
    element = $bindable(),
    beside,
    completes = true,
    onkeydown,
    ...field
  }: Props = $props();
  const id = $props.id();
  const completion: Completion = new Completion(
    () => player,
    (changed) => (player = changed),
    () => (isAnswered && asked.value?.found) || [],
  );
  const asked = live(async () => ({
    ok: true,
    value: { typed: player.name, found: await suggest() },
  }));
  const isAnswered = $derived(asked.value?.typed === player.name);
  const { suggestions, index: at } = $derived(completion);

  async function suggest(): Promise<Suggestion[]> {
    if (!completes || !completion.isOpen) return [];
    const other = beside?.name ? $state.snapshot(beside) : null;
    return (await ask({ query: "suggestions", typed: player.name, beside: other })).value ?? [];
  }

  /** Enter and Tab take the highlighted name, and then go on as they always do. */
  function key(event: KeyboardEvent & { currentTarget: EventTarget & HTMLInputElement }): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const chosen = completion.highlighted;
    if (event.isComposing) return;
    if (step && completes) {
      event.preventDefault();
      completion.move(step);
    } else if (event.key === "Escape" && suggestions.length > 0) {
      event.preventDefault();
      event.stopPropagation();
      completion.close();
    } else if (chosen && (event.key === "Enter" || event.key === "Tab")) {
      flushSync(() => completion.take(chosen));
    }
    onkeydown?.(event);
  }
</script>

<div class="name">
  <TextField
    {...field}
    bind:value={() => player.name, (name) => completion.type(name)}
    bind:element
    role={suggestions.length > 0 ? "combobox" : undefined}
    aria-expanded={suggestions.length > 0 || undefined}
    aria-controls={suggestions.length > 0 ? id : undefined}
    aria-activedescendant={suggestions[at] && `${id}-${at}`}
    onfocus={() => completion.focus()}
    onblur={() => completion.blur(isAnswered ? undefined : suggest())}
    onkeydown={key}
  />
  {#if suggestions.length > 0}
    <div class="list card" {id} role="listbox" aria-label={t("club-suggestions")}>
      {#each suggestions as suggestion, index (index)}
        {const { form, partner } = $derived(suggestion)}
        <!-- The focus stays in the field, whose arrow keys choose among the options. -->
        <!-- svelte-ignore a11y_click_events_have_key_events, a11y_interactive_supports_focus -->
        <div
          id="{id}-{index}"
          class={["row choosable", { selected: index === at }]}
          role="option"
          aria-selected={index === at}
          onmousedown={(event) => event.preventDefault()}
          onclick={() => completion.take(suggestion)}
        >
          <div class="grow">
            <p class="row">
              <span class="truncate">{form.name}</span>
              {#if partner}<span class="badge accent">{t("club-last-partner")}</span>{/if}
            </p>
            <p class="muted small truncate">{details(form)}</p>
          </div>
          {#if index === 0 && at < 0}<span aria-hidden="true">
              <KeyHint keys="ArrowDown" />
            </span>{/if}
        </div>
      {/each}
    </div>
  {/if}
</div>

<style>
  .name {
    position: relative;
    min-width: 0;
  }
  .list {
    position: absolute;
    z-index: 5;
    top: calc(100% + 2px);
    width: 100%;
    padding: var(--space-1);
    box-shadow: var(--shadow);
  }
  [role="option"] {
    min-height: var(--control);
    padding: 3px var(--space-2);
    border-radius: var(--radius);
    cursor: pointer;
  }
</style>
