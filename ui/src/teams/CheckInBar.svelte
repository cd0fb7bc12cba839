<!-- @component The search that teams are checked in from, and the count of those who have come. -->
<script lang="ts">
  import CheckCheck from "@lucide/svelte/icons/check-check";
  import Button from "../components/Button.svelte";
  import SearchField from "../components/SearchField.svelte";
  import Till from "../fees/Till.svelte";
  import type { FeesView, Roster, EntrantId, TeamView } from "../lib/bindings";
  import { run } from "../lib/commands";
  import { t } from "../lib/words";

  interface Props {
    roster: Roster;
    /** The prefix of the message ids. */
    kind: "teams" | "players";
    /** The teams that the search finds. */
    shown: TeamView[];
    fees?: FeesView;
    search: string;
    marked?: EntrantId;
    field?: HTMLInputElement;
  }

  let {
    roster,
    kind,
    shown,
    fees,
    search = $bindable(),
    marked = $bindable(),
    field = $bindable(),
  }: Props = $props();
  let latest = $state("");
  let till = $state<Till>();
  const { here, expected, to_check_in: missing } = $derived(roster);

  $effect(() => field?.focus());

  function type(text: string): void {
    search = text;
    if (text !== "") till?.serve();
    marked = text.trim() === "" ? undefined : shown[0]?.label.id;
  }

  /** After a search Enter only ever checks in, so that a second arrival undoes nothing. */
  async function confirm({ label, checked_in }: TeamView): Promise<void> {
    const searched = search.trim() !== "";
    till?.serve(label.id, search);
    if (searched) type("");
    if (searched && checked_in) latest = t("teams-already-here", { name: label.name });
    else
      latest =
        (await run({ command: "check-in", teams: [label.id], here: !checked_in }))?.summary ?? "";
  }

  /** Turns the till to a team that was ticked in the list. */
  export function serve(team?: EntrantId): void {
    till?.serve(team);
  }

  function taken(summary: string): void {
    latest = summary;
    field?.focus();
  }

  function keyPressed(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey) return;
    if (search === "" && till?.take(event)) return event.preventDefault();
    const at = shown.findIndex((team) => team.label.id === marked);
    const next = { ArrowDown: at + 1, ArrowUp: at - 1 }[event.key];
    const team = shown[at];
    if (next !== undefined) {
      marked = (shown[next] ?? team)?.label.id;
      if (search === "") till?.serve(marked);
    } else if (event.key === "Enter" && team) void confirm(team);
    else if (event.key === "Enter") field?.select();
    else if (event.key === "Escape") type("");
    else return;
    event.preventDefault();
  }
</script>

<div class="card stack gap-2 no-shrink padded">
  <div class="row gap-4">
    <SearchField
      label={t(`${kind}-search`)}
      bind:value={() => search, type}
      bind:element={field}
      onkeydown={keyPressed}
    />
    <div class="count grow grid gap-1">
      <output>
        {t(`${kind}-checked-in`, { here, count: expected })}
        {#if fees?.people}<span class="muted">· {fees.people}</span>{/if}
      </output>
      <progress aria-hidden="true" value={here} max={expected || 1}></progress>
    </div>
    <Button
      icon={CheckCheck}
      disabled={missing.length === 0}
      onclick={() => run({ command: "check-in", teams: missing, here: true })}
    >
      {t("teams-check-in-all")}
    </Button>
  </div>
  <p class="muted small truncate" role="status">{latest || t(`${kind}-check-in-hint`)}</p>
  {#if fees}<Till bind:this={till} {fees} ontaken={taken} />{/if}
  <p class="visually-hidden" aria-live="polite">
    {shown.find((team) => team.label.id === marked)?.label.name}
  </p>
</div>

<style>
  .count {
    font-weight: 500;
  }
  progress {
    width: 100%;
    height: 4px;
    overflow: hidden;
    border: 0;
    border-radius: 2px;
    appearance: none;
  }
  progress::-webkit-progress-bar {
    background: var(--line);
  }
  progress::-webkit-progress-value {
    background: var(--accent);
  }
</style>
