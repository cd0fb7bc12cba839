<script lang="ts">
  interface Props {
    label: string;
    hideLabel?: boolean;
    checked: boolean;
    disabled?: boolean;
    onchange?: (checked: boolean) => void;
  }

  let { label, hideLabel = false, checked = $bindable(), disabled, onchange }: Props = $props();
</script>

<label>
  <input
    type="checkbox"
    {disabled}
    bind:checked
    onchange={(event) => onchange?.(event.currentTarget.checked)}
  />
  <span class={{ "visually-hidden": hideLabel }}>{label}</span>
</label>

<style>
  label {
    position: relative;
    display: inline-flex;
    align-items: center;
    gap: var(--space-2);
    min-width: 24px;
    min-height: 24px;
    vertical-align: middle;
  }
  input {
    flex: none;
    width: 18px;
    height: 18px;
    border: 1px solid var(--line-strong);
    border-radius: 4px;
    background: var(--surface);
    cursor: pointer;
    appearance: none;
  }
  input:checked {
    border-color: var(--accent);
    background: var(--accent);
  }
  input:checked::before {
    display: block;
    width: 6px;
    height: 10px;
    margin: 2px auto 0;
    transform: rotate(45deg);
    border: solid var(--on-accent);
    border-width: 0 2px 2px 0;
    content: "";
  }
  input:disabled {
    opacity: 0.45;
    cursor: default;
  }
</style>
