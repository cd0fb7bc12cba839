<script lang="ts">
  import type { HTMLInputAttributes } from "svelte/elements";
  import Field, { type FieldProps } from "./Field.svelte";

  interface Props extends FieldProps, HTMLInputAttributes {
    value: string;
    element?: HTMLInputElement;
  }

  let {
    label,
    hideLabel,
    hint,
    error,
    value = $bindable(),
    element = $bindable(),
    ...rest
  }: Props = $props();
</script>

<Field {label} {hideLabel} {hint} {error}>
  {#snippet children(control)}
    <input
      class="input"
      autocomplete="off"
      spellcheck="false"
      bind:value
      bind:this={element}
      {...control}
      {...rest}
    />
  {/snippet}
</Field>
