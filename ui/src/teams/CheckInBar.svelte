<!-- @component The search that teams are checked in from, and the count of those who have come. -->
<script lang="ts">
  import CheckCheck from "@lucide/svelte/icons/check-check";
  import Button from "../components/Button.svelte";
  import SearchField from "../components/SearchField.svelte";
  import type { TeamId, TeamView } from "../lib/bindings";
  import { run } from "../lib/commands";
  import { t } from "../lib/words";

  interface Props {
    teams: TeamView[];
    /** Those that the search finds. */
    shown: TeamView[];
    search: string;
    marked?: TeamId;
    field?: HTMLInputElement;
  }

  let {
    teams,
    shown,
    search = $bindable(),
    marked = $bindable(),
    field = $bindable(),
  }: Props = $props();
  let latest = $state("");
  const expected = $derived(teams.filter((team) => team.awaited || !team.label.withdrawn));
  const here = $derived(expected.filter((team) => team.checked_in).length);
  /** A team that the tournament started without is checked in only by name. */
  const missing = $derived(
    expected.filter((team) => !team.checked_in && !team.awaited).map((team) => team.label.id),
  );

  $effect(() => field?.focus());

  function type(text: string): void {
    search = text;
    const best = shown.find((team) => !team.checked_in) ?? shown[0];
    marked = text.trim() === "" ? undefined : best?.label.id;
  }

  /** After a search Enter only ever checks in, so that a second arrival undoes nothing. */
  async function confirm({ label, checked_in }: TeamView): Promise<void> {
    const searched = search.trim() !== "";
    if (searched) type("");
    if (searched && checked_in) latest = t("teams-already-here", { name: label.name });
    else
      latest =
        (await run({ command: "check-in", teams: [label.id], here: !checked_in }))?.summary ?? "";
  }

  function steer(event: KeyboardEvent): void {
    const at = shown.findIndex((team) => team.label.id === marked);
    const next = { ArrowDown: at + 1, ArrowUp: at - 1 }[event.key];
    const team = shown[at];
    if (next !== undefined) marked = (shown[next] ?? team)?.label.id;
    else if (event.key === "Enter" && team) void confirm(team);
    else if (event.key === "Enter") field?.select();
    else if (event.key === "Escape") type("");
    else return;
    event.preventDefault();
  }
</script>

<div class="card stack">
  <div class="row">
    <SearchField
      label={t("teams-search")}
      bind:value={() => search, type}
      bind:element={field}
      onkeydown={steer}
    />
    <div class="count grow">
      <output>{t("teams-checked-in", { here, count: expected.length })}</output>
      <progress aria-hidden="true" value={here} max={expected.length || 1}></progress>
    </div>
    <Button
      icon={CheckCheck}
      disabled={missing.length === 0}
      onclick={() => run({ command: "check-in", teams: missing, here: true })}
    >
      {t("teams-check-in-all")}
    </Button>
  </div>
  <p class="muted small truncate" role="status">{latest || t("teams-check-in-hint")}</p>
  <p class="visually-hidden" aria-live="polite">
    {shown.find((team) => team.label.id === marked)?.label.name}
  </p>
</div>

<style>
  .card {
    flex: none;
    gap: var(--space-2);
    padding: var(--space-3);
  }
  .row {
    gap: var(--space-4);
  }
  .count {
    display: grid;
    gap: var(--space-1);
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
