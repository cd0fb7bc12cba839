<!-- @component Text of several lines. -->
<script lang="ts">
  import type { HTMLTextareaAttributes } from "svelte/elements";
  import Field, { type FieldProps } from "./Field.svelte";

  interface Props extends FieldProps, HTMLTextareaAttributes {
    value: string;
  }

  let { label, hideLabel, hint, error, value = $bindable(), ...rest }: Props = $props();
</script>

<Field {label} {hideLabel} {hint} {error}>
  {#snippet children(control)}
    <textarea class="input" bind:value {...control} {...rest}></textarea>
  {/snippet}
</Field>

<style>
  textarea {
    padding-block: var(--space-2);
    resize: vertical;
  }
</style>
