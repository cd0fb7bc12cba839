<!-- @component Gives a player a partner, or makes them the third of a team. -->
<script lang="ts">
  import FormDialog from "../components/FormDialog.svelte";
  import Select from "../components/Select.svelte";
  import TextField from "../components/TextField.svelte";
  import type { Result } from "../lib/backend";
  import type { DoorRow } from "../lib/bindings";
  import { execute } from "../lib/commands";
  import { joinFacts, t } from "../lib/words";
  import { details } from "./forms";

  interface Props {
    row: DoorRow;
    /** The others without a partner, and then the teams that have room for a third. */
    others: DoorRow[];
    close: (isTeamed?: boolean) => void;
  }

  const { row, others, close }: Props = $props();
  let chosen = $derived(others[0]);
  let name = $state("");

  async function send(): Promise<Result<unknown> | undefined> {
    if (!chosen) return;
    const [player, form, team] = [row.form.players[0], chosen.form, chosen.entrant?.label.id];
    const players = [...row.people, ...chosen.people] as [number, number];
    const result = await (team === undefined
      ? execute({ command: "team-up", players, name })
      : execute({ command: "add-third", team, player }, { part: "team", team, form }));
    if (result.ok) close(true);
    return result;
  }

  const labelOf = ({ entrant, title, form }: DoorRow): string =>
    entrant ? t("door-third-in", { team: title }) : joinFacts(title, details(form.players[0]));
</script>

<FormDialog
  title={t("door-who-plays-with", { name: row.title })}
  onclose={close}
  submit={t("action-save")}
  {send}
>
  <Select
    label={t("word-partner")}
    hint={chosen?.entrant ? t("players-third-text") : undefined}
    options={others.map((value) => ({ value, label: labelOf(value) }))}
    bind:value={chosen}
  />
  {#if !chosen?.entrant}
    <TextField label={t("teams-name")} placeholder={t("teams-name-optional")} bind:value={name} />
  {/if}
</FormDialog>
