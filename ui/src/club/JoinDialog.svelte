<!-- @component Makes a person one with any other of the club's people. -->
<script lang="ts">
  import Choices from "../components/Choices.svelte";
  import FormDialog from "../components/FormDialog.svelte";
  import Select from "../components/Select.svelte";
  import { call, type Result } from "../lib/backend";
  import type { PersonLine } from "../lib/bindings";
  import { joinFacts, t } from "../lib/words";
  import { details } from "../teams/forms";
  import type { ClubChanges } from "./changes.svelte";

  interface Props {
    own: PersonLine;
    people: PersonLine[];
    changes: ClubChanges;
    close: () => void;
  }

  const { own, people, changes, close }: Props = $props();
  let key = $state<string | null>(null);
  const other = $derived(people.find(({ person }) => person === key));
  /** The longer name is more likely the whole one. */
  let keepsOwn = $derived(own.name.length > (other?.name.length ?? 0));

  async function join(): Promise<Result<unknown>> {
    const [from, to] = keepsOwn ? [key ?? "", own.person] : [own.person, key ?? ""];
    const change = await call("club_joining", { from, to });
    return change.ok ? changes.send(change.value) : change;
  }
</script>

<FormDialog
  title={t("club-join-title", { name: own.name })}
  onclose={close}
  submit={t("club-join-submit")}
  send={join}
  unanswered={other ? undefined : t("club-join-choose")}
>
  <Select
    label={t("club-join-other")}
    bind:value={key}
    options={[
      { value: null, label: t("club-join-choose"), disabled: true },
      ...people
        .filter(({ person }) => person !== own.person)
        .map((line) => ({ value: line.person, label: joinFacts(line.name, details(line)) })),
    ]}
  />
  {#if other}
    <Choices
      label={t("club-join-keep")}
      bind:value={keepsOwn}
      options={[own, other].map((line) => ({
        value: line === own,
        label: line.name,
        text: details(line),
      }))}
    />
    <p class="muted small">{t("club-join-text")}</p>
  {/if}
</FormDialog>
