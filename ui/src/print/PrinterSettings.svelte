<!-- @component The printer, and whether each new round is printed at once. Both hold for every tournament. -->
<script lang="ts">
  import Notice from "../components/Notice.svelte";
  import Select from "../components/Select.svelte";
  import Switch from "../components/Switch.svelte";
  import { setPreferences, shell } from "../lib/shell.svelte";
  import { t } from "../lib/words";
  import { findPrinters, printers } from "./printers.svelte";

  void findPrinters();
  const found = $derived(printers.found);
  const options = $derived.by(() => {
    const names = found?.names ?? [];
    const chosen = shell.preferences.printer;
    const usual = found?.usual
      ? t("print-usual-printer", { printer: found.usual })
      : t("print-choose-printer");
    const gone = chosen && !names.includes(chosen) ? [chosen] : [];
    return [
      { value: null, label: usual },
      ...names.map((name) => ({ value: name, label: name })),
      ...gone.map((name) => ({ value: name, label: t("print-printer-gone", { printer: name }) })),
    ];
  });
</script>

<!-- A printer may have been plugged in while the user was in the system's settings. -->
<svelte:window onfocus={findPrinters} />

<div class="stack">
  {#if found?.names.length}
    <Select
      label={t("print-printer")}
      value={shell.preferences.printer}
      {options}
      onchange={(printer) => setPreferences({ printer })}
    />
  {:else if printers.none}
    <Notice>{t("paper-error-no-printer")}</Notice>
  {:else if found}
    <p class="muted small">{t("print-by-viewer")}</p>
  {/if}
  <Switch
    label={t("print-when-paired")}
    hint={t("print-when-paired-hint")}
    checked={shell.preferences.print_when_paired}
    onchange={(print_when_paired) => setPreferences({ print_when_paired })}
  />
</div>
