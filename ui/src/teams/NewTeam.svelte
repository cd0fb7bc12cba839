<!-- @component Where new teams, and players without a partner, are typed in. -->
<script lang="ts" module>
  /** Kept while other screens are shown. */
  let detailed = $state(false);
</script>

<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import Button from "../components/Button.svelte";
  import Checkbox from "../components/Checkbox.svelte";
  import InlineError from "../components/InlineError.svelte";
  import type { TeamForm, TeamId } from "../lib/bindings";
  import { execute } from "../lib/commands";
  import { place } from "../lib/navigation.svelte";
  import { t } from "../lib/words";
  import Editor from "./Editor.svelte";
  import { blankTeam, isBlank } from "./forms";
  import TeamFields from "./TeamFields.svelte";

  const { paired, onadded }: { paired: number; onadded: (team: TeamId) => void } = $props();
  let form = $state(blankTeam());
  let error = $state<string>();
  let first = $state<HTMLInputElement>();
  /** Entries that were refused after the next one had been begun. */
  let refused = $state<{ form: TeamForm; error: string }[]>([]);

  $effect(() => {
    if (place.params.team === undefined) first?.focus();
  });

  async function add(form: TeamForm): Promise<string | undefined> {
    const [alone, partner] = form.players.filter(({ name }) => name.trim() !== "");
    const single = partner ? undefined : alone;
    if (single && (form.name + form.tag).trim() !== "") return t("teams-name-needs-two");
    const result = await execute(
      single ? { command: "add-player", form: single } : { command: "add-team", form },
    );
    if (result.ok && result.value.team !== null) onadded(result.value.team);
    return result.failure?.message;
  }

  /** The fields are emptied before the answer comes, so that a quick typist loses no letters. */
  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (isBlank(form)) return first?.focus();
    const sent = $state.snapshot(form) as TeamForm;
    // A figure is not taken as typed until its field has been left.
    first?.focus();
    [form, error] = [blankTeam(), undefined];
    const message = await add(sent);
    if (message === undefined) return;
    if (isBlank(form)) [form, error] = [sent, message];
    else refused.push({ form: sent, error: message });
  }
</script>

<div class="card stack">
  <form class="stack" aria-label={t("teams-new")} onsubmit={submit}>
    <TeamFields bind:form bind:first {detailed} isNew />
    <InlineError message={error} />
    <div class="row small">
      <Checkbox label={t("teams-details")} bind:checked={detailed} />
      <p class="grow muted">{paired > 0 ? t("teams-late", { round: paired + 1 }) : ""}</p>
      <Button type="submit" size="small" icon={Plus}>{t("action-add")}</Button>
    </div>
  </form>
  {#each refused as entry (entry)}
    <Editor
      label={t("teams-new")}
      error={entry.error}
      save={() => add(entry.form)}
      close={() => (refused = refused.filter((other) => other !== entry))}
    >
      <TeamFields bind:form={entry.form} {detailed} isNew />
    </Editor>
  {/each}
</div>

<style>
  .card {
    flex: none;
    padding: var(--space-3);
  }
  form {
    gap: var(--space-2);
  }
  p {
    text-align: right;
  }
</style>
