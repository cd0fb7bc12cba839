<!-- @component The grid that a team is typed into. Tab and Enter both go team, player, player. -->
<script lang="ts">
  import TextField from "../components/TextField.svelte";
  import type { TeamForm } from "../lib/bindings";
  import { t } from "../lib/words";
  import PlayerDetails from "./PlayerDetails.svelte";

  interface Props {
    form: TeamForm;
    detailed: boolean;
    /** Whether the second player may be left out. */
    isNew?: boolean;
    first?: HTMLInputElement;
  }

  let { form = $bindable(), detailed, isNew = false, first = $bindable() }: Props = $props();
  let one = $state<HTMLInputElement>();
  let two = $state<HTMLInputElement>();

  /** Enter goes on to a name that is missing, and otherwise sends the form. */
  function goOn(event: KeyboardEvent, next: HTMLInputElement | undefined): void {
    if (event.key !== "Enter" || event.isComposing || next?.value !== "") return;
    event.preventDefault();
    next.focus();
  }

  const player = (number: number): string => t("teams-player", { number });
</script>

<div class="grid grow">
  <TextField
    label={t("teams-name")}
    placeholder={t("teams-name-optional")}
    bind:value={form.name}
    bind:element={first}
    onkeydown={(event) => goOn(event, one)}
  />
  <TextField
    label={player(1)}
    bind:value={form.players[0].name}
    bind:element={one}
    onkeydown={(event) => goOn(event, two)}
  />
  <TextField
    label={player(2)}
    placeholder={isNew ? t("teams-no-partner") : ""}
    bind:value={form.players[1].name}
    bind:element={two}
  />
  {#if detailed}
    <TextField
      label={t("teams-tag")}
      hideLabel
      placeholder={t("teams-tag")}
      bind:value={form.tag}
    />
    <PlayerDetails whose={player(1)} bind:player={form.players[0]} />
    <PlayerDetails whose={player(2)} bind:player={form.players[1]} />
  {/if}
</div>

<style>
  .grid {
    display: grid;
    grid-template-columns: minmax(0, 4fr) repeat(2, minmax(0, 5fr));
    gap: var(--space-1) var(--space-2);
    align-items: start;
  }
</style>
