<script lang="ts" generics="Value">
  import ChevronDown from "@lucide/svelte/icons/chevron-down";
  import Field, { type FieldProps } from "./Field.svelte";

  interface Props extends FieldProps {
    value: Value;
    options: readonly { value: Value; label: string; disabled?: boolean }[];
    disabled?: boolean;
    onchange?: (value: Value) => void;
  }

  let { value = $bindable(), options, disabled, onchange, ...field }: Props = $props();

  function choose(chosen: Value): void {
    value = chosen;
    onchange?.(chosen);
  }
</script>

<Field {...field}>
  {#snippet children(control)}
    <div class="select">
      <select class="input" bind:value={() => value, choose} {disabled} {...control}>
        {#each options as option, index (index)}
          <option value={option.value} disabled={option.disabled}>{option.label}</option>
        {/each}
      </select>
      <ChevronDown size={15} />
    </div>
  {/snippet}
</Field>

<style>
  .select {
    position: relative;
  }
  select {
    display: block;
    height: var(--control);
    padding-right: 30px;
  }
  .select :global(svg) {
    position: absolute;
    top: 9px;
    right: 9px;
    color: var(--text-muted);
    pointer-events: none;
  }
</style>
