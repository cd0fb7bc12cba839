<!-- @component Makes a player without a partner the third of a team. -->
<script lang="ts">
  import FormDialog from "../components/FormDialog.svelte";
  import Select from "../components/Select.svelte";
  import type { Result } from "../lib/backend";
  import type { PlayerForm, TeamView } from "../lib/bindings";
  import { execute } from "../lib/commands";
  import { t } from "../lib/words";

  interface Props {
    player: PlayerForm;
    /** The teams that have room for a third player. */
    teams: TeamView[];
    close: () => void;
  }

  const { player, teams, close }: Props = $props();
  let chosen = $derived(teams[0]);

  function add(): Promise<Result<unknown>> | undefined {
    if (!chosen) return;
    const [team, form] = [chosen.label.id, chosen.form];
    return execute({ command: "add-third", team, player }, { part: "team", team, form });
  }
</script>

<FormDialog
  title={t("players-third-title", { name: player.name })}
  onclose={close}
  submit={t("action-add")}
  send={add}
>
  <Select
    label={t("word-team")}
    hint={t("players-third-text")}
    options={teams.map((value) => ({ value, label: value.label.name }))}
    bind:value={chosen}
  />
</FormDialog>
