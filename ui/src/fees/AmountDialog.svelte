<!-- @component Settles one player's fee with another amount, or takes the rest of it. -->
<script lang="ts">
  import Dialog from "../components/Dialog.svelte";
  import Segmented from "../components/Segmented.svelte";
  import TextField from "../components/TextField.svelte";
  import type { FeeLine, PaidBy } from "../lib/bindings";
  import { execute } from "../lib/commands";
  import { kronor, t } from "../lib/words";
  import { pay } from "./payments";

  const { line, close }: { line: FeeLine; close: () => void } = $props();
  const options = (["swish", "cash", "other"] as const).map((value) => ({
    value: value as PaidBy,
    label: t(`paid-by-${value}`),
  }));
  const usual = $derived(line.rest ?? line.amount);
  let amount = $derived(usual ? kronor(usual) : "");
  let by: PaidBy = $derived(line.by === null || line.by === "free" ? "cash" : line.by);
  let error = $state<string>();

  async function record(): Promise<void> {
    const { player, form } = line;
    const result = await execute(pay([line], by, amount), { part: "player", player, form });
    error = result.failure?.message;
    if (result.ok) close();
  }
</script>

<Dialog
  title={t("till-menu-for", { name: line.form.name })}
  onclose={close}
  submit={t("till-record")}
  onsubmit={record}
  oninput={() => (error = undefined)}
>
  <TextField
    label={t("till-amount")}
    hint={line.rest
      ? t("till-amount-rest", { paid: line.text, rest: kronor(line.rest) })
      : t("till-amount-hint")}
    inputmode="decimal"
    {error}
    bind:value={amount}
  />
  <div class="row">
    <Segmented label={t("fees-column-way")} {options} value={by} onchange={(way) => (by = way)} />
  </div>
</Dialog>
