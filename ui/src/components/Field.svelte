<!-- @component The label, hint and error around a control. -->
<script lang="ts" module>
  export interface FieldProps {
    label: string;
    /** Leaves the label to screen readers, where a heading or a column already gives it. */
    hideLabel?: boolean;
    hint?: string;
    error?: string;
  }
</script>

<script lang="ts">
  import type { Snippet } from "svelte";
  import InlineError from "./InlineError.svelte";

  interface Props extends FieldProps {
    /** The control, given the attributes that tie it to the words around it. */
    children: Snippet<[{ id: string; "aria-describedby": string; "aria-invalid": boolean }]>;
  }

  const { label, hideLabel = false, hint, error, children }: Props = $props();
  const id = $props.id();

  /** An error is about the text that was last sent, and is not shown under any other. */
  let sent: string | undefined;
  let retyped = $state(false);
  const shown = $derived(retyped ? undefined : error);
  const textOf = (event: Event): string => (event.target as HTMLInputElement).value;
</script>

<div
  class="field stack gap-1"
  oninput={(event) => (retyped = sent !== undefined && textOf(event) !== sent)}
  onchange={(event) => ([sent, retyped] = [textOf(event), false])}
>
  <label for={id} class={{ "visually-hidden": hideLabel }}>{label}</label>
  {@render children({ id, "aria-describedby": `${id}-notes`, "aria-invalid": Boolean(shown) })}
  <div id="{id}-notes" class="notes">
    {#if hint}<p class="muted small">{hint}</p>{/if}
    <InlineError message={shown} />
  </div>
</div>

<style>
  .field {
    position: relative;
    min-width: 0;
  }
  label {
    font-size: var(--text-sm);
    font-weight: 500;
  }
  .notes {
    display: contents;
  }
</style>
