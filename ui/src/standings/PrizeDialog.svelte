<!-- @component Gives a prize that a jury has decided, to a team or to one person. -->
<script lang="ts">
  import FormDialog from "../components/FormDialog.svelte";
  import Select from "../components/Select.svelte";
  import TextField from "../components/TextField.svelte";
  import type { Recipient } from "../lib/bindings";
  import { execute } from "../lib/commands";
  import { query } from "../lib/query.svelte";
  import { joinFacts, t } from "../lib/words";

  const { close }: { close: () => void } = $props();
  const all = query(() => ({ query: "recipients" }));
  let name = $state("");
  /** As text, so that the choice outlasts a new list. */
  let chosen = $state("");
</script>

<FormDialog
  title={t("standings-add-prize")}
  onclose={close}
  submit={t("standings-add-prize")}
  send={() => execute({ command: "give-prize", name, winner: JSON.parse(chosen) as Recipient })}
  unanswered={chosen ? undefined : t("standings-choose-winner")}
>
  <TextField
    label={t("standings-prize-name")}
    placeholder={t("standings-prize-example")}
    bind:value={name}
  />
  <Select
    label={t("jury-winner")}
    bind:value={chosen}
    options={[
      { value: "", label: t("standings-choose-winner"), disabled: true },
      ...(all.value ?? []).map(({ who, name, players }) => ({
        value: JSON.stringify(who),
        label: joinFacts(name, players),
      })),
    ]}
  />
</FormDialog>
