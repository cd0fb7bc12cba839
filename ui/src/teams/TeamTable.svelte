<!-- @component The teams. Only the rows near those in sight are drawn, so a large field stays quick. -->
<script lang="ts">
  import { tick, untrack } from "svelte";
  import type { Roster, TeamForm, TeamId, TeamView } from "../lib/bindings";
  import { execute } from "../lib/commands";
  import { t } from "../lib/words";
  import Editor from "./Editor.svelte";
  import TeamFields from "./TeamFields.svelte";
  import TeamRow from "./TeamRow.svelte";

  interface Props {
    roster: Roster;
    teams: TeamView[];
    checkingIn: boolean;
    /** The team to point out and bring into sight. */
    marked?: TeamId;
  }

  const { roster, teams, checkingIn, marked }: Props = $props();
  const ROW_HEIGHT = 44;
  const SPARE_ROWS = 12;
  let area = $state<HTMLElement>();
  let height = $state(0);
  let top = $state(0);
  let editing = $state<{ team: TeamId; form: TeamForm }>();

  const drawn = $derived(Math.ceil(height / ROW_HEIGHT) + 2 * SPARE_ROWS);
  const start = $derived(
    Math.max(0, Math.min(Math.floor(top / ROW_HEIGHT) - SPARE_ROWS, teams.length - drawn)),
  );
  const rows = $derived(teams.slice(start, start + drawn));
  const span = $derived(checkingIn ? 6 : 5);

  $effect(() => {
    const at =
      marked === undefined
        ? -1
        : untrack(() => teams).findIndex((team) => team.label.id === marked);
    if (at < 0 || !area) return;
    const lowest = (at + 2) * ROW_HEIGHT - area.clientHeight;
    area.scrollTop = Math.min(at * ROW_HEIGHT, Math.max(area.scrollTop, lowest));
    top = area.scrollTop;
  });

  async function focusIn(team: TeamId, selector: string): Promise<void> {
    await tick();
    const row = area?.querySelector(`[data-team="${team}"]`);
    row?.scrollIntoView({ block: "nearest" });
    row?.querySelector<HTMLElement>(selector)?.focus();
  }

  function edit({ label, form }: TeamView): void {
    editing = { team: label.id, form: structuredClone(form) };
    void focusIn(label.id, "input");
  }

  function stopEditing(team: TeamId): void {
    editing = undefined;
    void focusIn(team, "[data-edit]");
  }

  async function save(): Promise<string | undefined> {
    return editing && (await execute({ command: "edit-team", ...editing })).failure?.message;
  }
</script>

{#snippet gap(count: number)}
  {#if count > 0}<tr aria-hidden="true" style:height="{count * ROW_HEIGHT}px">
      <td colspan={span}></td>
    </tr>{/if}
{/snippet}

<div
  class="card"
  bind:this={area}
  bind:clientHeight={height}
  onscroll={(event) => (top = event.currentTarget.scrollTop)}
>
  <table class="table" aria-label={t("screen-teams")} aria-rowcount={teams.length + 1}>
    <thead>
      <tr aria-rowindex="1">
        {#if checkingIn}<th class="narrow">{t("teams-here")}</th>{/if}
        <th class="narrow number">{t("word-number")}</th>
        <th class="team">{t("word-team")}</th>
        <th>{t("teams-player", { number: 1 })}</th>
        <th>{t("teams-player", { number: 2 })}</th>
        <th class="tools"><span class="visually-hidden">{t("teams-actions")}</span></th>
      </tr>
    </thead>
    <tbody>
      {@render gap(start)}
      {#each rows as team, index (team.label.id)}
        {const { id, name } = $derived(team.label)}
        <tr
          data-team={id}
          aria-rowindex={start + index + 2}
          class={{ selected: id === marked && id !== editing?.team }}
          style:height="{ROW_HEIGHT}px"
        >
          {#if editing?.team === id}
            <td colspan={span} class="editing">
              <Editor label={t("teams-edit", { name })} {save} close={() => stopEditing(id)}>
                <TeamFields bind:form={editing.form} detailed />
              </Editor>
            </td>
          {:else}
            <TeamRow {team} {roster} {checkingIn} edit={() => edit(team)} />
          {/if}
        </tr>
      {:else}
        <tr><td colspan={span} class="muted">{t("teams-no-match")}</td></tr>
      {/each}
      {@render gap(teams.length - start - rows.length)}
    </tbody>
  </table>
</div>

<style>
  .card {
    position: relative;
    min-height: 0;
    overflow: auto;
    overflow-anchor: none;
    scroll-padding-top: 36px;
  }
  table {
    table-layout: fixed;
  }
  .narrow {
    width: 60px;
  }
  .team {
    width: 32%;
  }
  .tools {
    width: 88px;
  }
  .editing {
    background: var(--page);
    font-variant-numeric: normal;
  }
</style>
