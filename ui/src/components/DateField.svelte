<!-- @component A date typed as year-month-day, or `null`. The webviews' own pickers differ too much. -->
<script lang="ts">
  import { t } from "../lib/words";
  import type { FieldProps } from "./Field.svelte";
  import TextField from "./TextField.svelte";

  interface Props extends FieldProps {
    value: string | null;
    onchange?: (value: string | null) => void;
  }

  let { value = $bindable(), error, onchange, ...field }: Props = $props();
  let text = $derived(value ?? "");
  let unreadable = $state(false);

  function read(typed: string): string | null | undefined {
    if (typed.trim() === "") return null;
    const iso = typed.trim().replace(/^(\d{4})\D?(\d\d)\D?(\d\d)$/, "$1-$2-$3");
    // A day that the month lacks rolls over, and then does not read back the same.
    return new Date(iso).toJSON()?.slice(0, 10) === iso ? iso : undefined;
  }

  function commit(): void {
    const day = read(text);
    unreadable = day === undefined;
    if (day === undefined) return;
    value = day;
    onchange?.(day);
  }
</script>

<TextField
  {...field}
  bind:value={text}
  placeholder={t("field-date-pattern")}
  error={unreadable ? t("field-date") : error}
  oninput={({ currentTarget: input }) =>
    input.setCustomValidity(read(input.value) === undefined ? t("field-date") : "")}
  onchange={commit}
/>
