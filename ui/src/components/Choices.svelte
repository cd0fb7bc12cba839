<!-- @component One of a few choices that each need a line of explanation. -->
<script lang="ts" generics="Value">
  interface Props {
    label: string;
    hideLabel?: boolean;
    value: Value;
    options: readonly { value: Value; label: string; text?: string }[];
    onchange?: (value: Value) => void;
  }

  let { label, hideLabel, value = $bindable(), options, onchange }: Props = $props();
  const name = $props.id();

  function choose(chosen: Value): void {
    value = chosen;
    onchange?.(chosen);
  }
</script>

<fieldset>
  <legend class={{ "visually-hidden": hideLabel }}>{label}</legend>
  <div class="options grid">
    {#each options as option, index (index)}
      <label class={{ chosen: option.value === value }}>
        <input
          type="radio"
          class="radio"
          {name}
          checked={option.value === value}
          onchange={() => choose(option.value)}
        />
        <span>
          <span class="name">{option.label}</span>
          {#if option.text}<span class="muted small">{option.text}</span>{/if}
        </span>
      </label>
    {/each}
  </div>
</fieldset>

<style>
  fieldset {
    position: relative;
  }
  /* Unless it floats, WebKit counts its height twice until the first click. */
  legend {
    float: left;
    width: 100%;
    margin-bottom: var(--space-1);
    padding: 0;
    font-size: var(--text-sm);
    font-weight: 500;
  }
  .options {
    clear: left;
    grid-template-columns: repeat(auto-fit, minmax(240px, 1fr));
  }
  label {
    display: flex;
    gap: 10px;
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--line);
    border-radius: calc(var(--radius) + 2px);
  }
  fieldset:enabled .chosen {
    border-color: var(--accent);
    background: var(--accent-soft);
  }
  fieldset:disabled label {
    background: var(--page);
    color: var(--text-muted);
  }
  span {
    display: block;
  }
  .name {
    font-weight: 500;
  }
  input {
    margin-top: 2px;
  }
  input:checked:disabled {
    border-color: var(--line-strong);
  }
</style>
