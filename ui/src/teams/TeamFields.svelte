<!-- @component The grid that a team is typed into. Tab and Enter both go team, player, player. -->
<script lang="ts">
  import TextField from "../components/TextField.svelte";
  import type { TeamForm } from "../lib/bindings";
  import { t } from "../lib/words";
  import NameField from "./NameField.svelte";
  import PlayerDetails from "./PlayerDetails.svelte";

  interface Props {
    form: TeamForm;
    /** Whether the second player may be left out. */
    isNew?: boolean;
    first?: HTMLInputElement;
  }

  let { form = $bindable(), isNew = false, first = $bindable() }: Props = $props();
  let one = $state<HTMLInputElement>();
  let two = $state<HTMLInputElement>();

  /** Enter goes on to a name that is missing, and otherwise sends the form. */
  function goOn(event: KeyboardEvent, next: HTMLInputElement | undefined): void {
    const plain = !(event.isComposing || event.ctrlKey || event.metaKey);
    if (event.key !== "Enter" || !plain || next?.value !== "") return;
    event.preventDefault();
    next.focus();
  }

  const player = (number: number): string => t("teams-player", { number });
</script>

<div class="grid grow align-start">
  <TextField
    label={t("teams-name")}
    placeholder={t("teams-name-optional")}
    bind:value={form.name}
    bind:element={first}
    onkeydown={(event) => goOn(event, one)}
  />
  <NameField
    label={player(1)}
    completes={isNew}
    beside={form.players[1]}
    bind:player={form.players[0]}
    bind:element={one}
    onkeydown={(event) => goOn(event, two)}
  />
  <NameField
    label={player(2)}
    completes={isNew}
    beside={form.players[0]}
    placeholder={isNew ? t("teams-no-partner") : ""}
    bind:player={form.players[1]}
    bind:element={two}
  />
  <TextField label={t("teams-tag")} hideLabel placeholder={t("teams-tag")} bind:value={form.tag} />
  <PlayerDetails whose={player(1)} bind:player={form.players[0]} />
  <PlayerDetails whose={player(2)} bind:player={form.players[1]} />
</div>

<style>
  .grid {
    grid-template-columns: minmax(0, 4fr) repeat(2, minmax(0, 5fr));
    gap: var(--space-1) var(--space-2);
  }
</style>
