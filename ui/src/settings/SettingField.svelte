<!-- @component One field of the table of settings. It saves each change, and shows any refusal. -->
<script lang="ts">
  import { untrack } from "svelte";
  import DateField from "../components/DateField.svelte";
  import InlineError from "../components/InlineError.svelte";
  import NumberField from "../components/NumberField.svelte";
  import Select from "../components/Select.svelte";
  import Switch from "../components/Switch.svelte";
  import TextArea from "../components/TextArea.svelte";
  import TextField from "../components/TextField.svelte";
  import type { Setting } from "../lib/bindings";
  import MatchFormChoice from "../start/MatchFormChoice.svelte";
  import PresetChoice from "../start/PresetChoice.svelte";
  import { Editor } from "./editor.svelte";
  import type { Field, Values } from "./field";

  const { field, values }: { field: Field; values: Values } = $props();
  const { kind, label, hint, rows, blank, narrow, on, inputmode, options = [] } = $derived(field);
  // Derived by itself, so that saving another field does not reset what is being typed here.
  // Lists and switches read `values`, so that a refused choice goes back at the next change.
  const value = $derived(values[field.setting]);
  const isTyped = untrack(() => ["text", "date", "number"].includes(kind));
  const editor = new Editor(isTyped ? () => value : undefined);
  const shared = $derived({ label, hint, error: editor.error });

  function set(value: unknown): void {
    void editor.set({ setting: field.setting, value } as Setting);
  }
</script>

{#if kind === "text"}
  {const onchange = (event: { currentTarget: { value: string } }) => set(event.currentTarget.value)}
  {#if rows}
    <TextArea {...shared} {rows} value={value as string} {onchange} />
  {:else}
    <TextField {...shared} {inputmode} value={value as string} {onchange} />
  {/if}
{:else if kind === "date"}
  <DateField {...shared} value={value as string | null} onchange={set} />
{:else if kind === "number"}
  <div class={{ narrow }}>
    <NumberField
      {...shared}
      required={blank === "refused"}
      value={value as number | null}
      onchange={(figure) => set(figure ?? blank ?? null)}
    />
  </div>
{:else if kind === "select"}
  <Select {...shared} {options} value={values[field.setting]} onchange={set} />
{:else if kind === "form"}
  <MatchFormChoice byGames={values.by_games} error={editor.error} onchange={set} />
{:else}
  {#if kind === "switch"}
    <Switch
      {label}
      {hint}
      checked={values[field.setting] === (on ?? true)}
      onchange={(isOn) => set(on ? (isOn ? on : "") : isOn)}
    />
  {:else}
    <PresetChoice byGames={values.by_games} hideLabel value={values.preset} onchange={set} />
  {/if}
  <InlineError message={editor.error} />
{/if}

<style>
  .narrow {
    width: 232px;
  }
</style>
