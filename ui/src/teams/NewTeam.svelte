<!-- @component Where new teams, and players without a partner, are typed in. -->
<script lang="ts" module>
  /** Whether the details' fields are shown. It is kept while other screens are shown. */
  let detailed = $state(false);
</script>

<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import Button from "../components/Button.svelte";
  import Checkbox from "../components/Checkbox.svelte";
  import InlineError from "../components/InlineError.svelte";
  import type { TeamForm, EntrantId } from "../lib/bindings";
  import { execute } from "../lib/commands";
  import { place } from "../lib/navigation.svelte";
  import { query } from "../lib/query.svelte";
  import { t } from "../lib/words";
  import { blankTeam, details, isBlank, newTeams } from "./forms";
  import InlineEditor from "./InlineEditor.svelte";
  import TeamFields from "./TeamFields.svelte";

  const { started, onadded }: { started: boolean; onadded: (team: EntrantId) => void } = $props();
  const typed = newTeams();
  const arrival = query(() => (started ? { query: "arrival", team: null } : undefined));
  const round = $derived(arrival.value?.round);
  let first = $state<HTMLInputElement>();

  // A draft that is taken up again must not send details that are out of sight.
  detailed ||= typed.form.tag !== "" || typed.form.players.some((player) => details(player) !== "");

  $effect(() => {
    if (place.params.team === undefined) first?.focus();
  });

  async function add(form: TeamForm): Promise<string | undefined> {
    const [alone, partner] = form.players.filter(({ name }) => name.trim() !== "");
    const single = partner ? undefined : alone;
    if (single && form.name.trim() !== "") return t("teams-name-needs-two");
    const result = await execute(
      single
        ? { command: "add-player", form: { ...single, tag: form.tag } }
        : { command: "add-team", form },
    );
    if (result.ok && result.value.team !== null) onadded(result.value.team);
    return result.failure?.message;
  }

  /** The fields are emptied before the answer comes, so that a quick typist loses no letters. */
  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (isBlank(typed.form)) return first?.focus();
    const sent = $state.snapshot(typed.form) as TeamForm;
    // A figure is not taken as typed until its field has been left.
    first?.focus();
    [typed.form, typed.error] = [blankTeam(), undefined];
    const error = await add(sent);
    if (error === undefined) return;
    if (isBlank(typed.form)) [typed.form, typed.error] = [sent, error];
    else typed.refused.push({ form: sent, error });
  }
</script>

<div class="card stack padded no-shrink">
  <form
    class="stack gap-2"
    aria-label={t("teams-new")}
    data-draft={isBlank(typed.form) ? undefined : ""}
    onsubmit={submit}
    oninput={() => (typed.error = undefined)}
  >
    <TeamFields bind:form={typed.form} bind:first {detailed} isNew />
    <InlineError message={typed.error} />
    <div class="row small">
      <Checkbox label={t("teams-details")} bind:checked={detailed} />
      <p class="grow muted">{round ? t("teams-late", { round }) : arrival.value?.reason}</p>
      <Button type="submit" size="small" icon={Plus}>{t("action-add")}</Button>
    </div>
  </form>
  {#each typed.refused as entry (entry)}
    <InlineEditor
      label={t("teams-new")}
      error={entry.error}
      save={() => add(entry.form)}
      close={() => (typed.refused = typed.refused.filter((other) => other !== entry))}
    >
      <TeamFields bind:form={entry.form} {detailed} isNew />
    </InlineEditor>
  {/each}
</div>

<style>
  p {
    text-align: right;
  }
</style>
