<!-- @component Says what the rule set prescribes for an incident, and records the choice made. -->
<script lang="ts">
  import Trash2 from "@lucide/svelte/icons/trash-2";
  import Button from "../../components/Button.svelte";
  import InlineError from "../../components/InlineError.svelte";
  import Notice from "../../components/Notice.svelte";
  import Segmented from "../../components/Segmented.svelte";
  import Select from "../../components/Select.svelte";
  import TextField from "../../components/TextField.svelte";
  import type {
    Board,
    Chooser,
    Colour,
    Command,
    Incident,
    MatchDetail,
    MatchView,
    Remedy,
    Seen,
  } from "../../lib/bindings";
  import { execute } from "../../lib/commands";
  import { query } from "../../lib/query.svelte";
  import { t } from "../../lib/words";

  interface Props {
    row: MatchView;
    detail: MatchDetail;
    /** A new game has been clicked in, and a ruling that adds one would go before it. */
    gameUnsaved: boolean;
  }

  const { row, detail, gameUnsaved }: Props = $props();
  const incidents = query(() => ({ query: "incidents" }));

  let incident = $state<Incident>("illegal-move");
  let offender = $state<Colour>();
  let board = $state<Board>("1");
  let note = $state("");
  let error = $state<string>();
  /** The result as it was before the latest ruling was recorded or struck. */
  let before = $state<string>();

  const view = $derived(incidents.value?.find((view) => view.incident === incident));
  const choosers = $derived([...new Set(view?.choices.map(({ chooser }) => chooser))]);

  const seen = $derived<Seen>({
    part: "match",
    key: row.key,
    notation: detail.reading.notation,
    rulings: detail.rulings.length,
  });

  function heading(chooser: Chooser, offender: Colour): string {
    if (chooser === "arbiter") return t("ruling-arbiter-decides");
    const white = (chooser === "offenders") === (offender === "white");
    return t("ruling-chooses", { team: row[white ? "white" : "black"].team.name });
  }

  async function record(by: Colour, remedy: Remedy, clock_emptied: boolean): Promise<void> {
    const ruling = {
      incident,
      offender: by,
      board,
      remedy,
      clock_emptied,
      note: view?.needs_note ? note : "",
    };
    if (gameUnsaved && (remedy === "resign" || clock_emptied)) error = t("ruling-game-unsaved");
    else if (await send({ command: "record-ruling", key: row.key, ruling }))
      [offender, note] = [undefined, ""];
  }

  async function send(command: Command): Promise<boolean> {
    before = detail.reading.notation;
    const done = await execute(command, seen);
    error = done.failure?.message;
    return done.ok;
  }
</script>

<Select
  label={t("ruling-incident")}
  bind:value={incident}
  options={(incidents.value ?? []).map(({ incident, name, needs_note }) => ({
    value: incident,
    label: needs_note ? `${name}…` : name,
  }))}
/>
{#if view?.needs_note}
  <TextField label={t("ruling-note")} bind:value={note} />
{:else if view}
  <Notice>{view.rule}</Notice>
{/if}
<div class="row align-end">
  <div class="grow">
    <Select
      label={t("ruling-offender")}
      bind:value={offender}
      options={[
        { value: undefined, label: t("ruling-pick-team"), disabled: true },
        { value: "white", label: row.white.team.name },
        { value: "black", label: row.black.team.name },
      ]}
    />
  </div>
  <Segmented
    label={t("ruling-board")}
    bind:value={board}
    options={(["1", "2"] as const).map((value) => ({
      value,
      label: t("board-n", { board: value }),
    }))}
  />
</div>

{#if offender}
  {const by = $derived(offender)}
  {#each choosers as chooser (chooser)}
    <section>
      <h3>{heading(chooser, by)}</h3>
      {#each view?.choices.filter((choice) => choice.chooser === chooser) ?? [] as { remedy, name, docks_a_clock } (remedy)}
        <div class="choice grid">
          <Button onclick={() => record(by, remedy, false)}>{name}</Button>
          {#if docks_a_clock}
            <Button
              label={`${t("ruling-emptied")}: ${name}`}
              onclick={() => record(by, remedy, true)}
            >
              {t("ruling-emptied")}
            </Button>
          {/if}
        </div>
      {/each}
    </section>
  {/each}
{/if}
<InlineError message={error} />

{#if detail.rulings.length > 0}
  <h3>{t("ruling-recorded")}</h3>
  <ol class="plain-list ruled">
    {#each detail.rulings as text, index (index)}
      <li class="row">
        <span class="grow small">{text}</span>
        <Button
          size="small"
          icon={Trash2}
          label={t("ruling-remove")}
          onclick={() => send({ command: "remove-ruling", key: row.key, index })}
        />
      </li>
    {/each}
  </ol>
{/if}
<!-- The sentence may allow a swap of seats, so it is shown only if the ruling changed the score. -->
{#if before !== undefined && before !== detail.reading.notation}
  <p role="status"><strong>{detail.reading.sentence}</strong></p>
{/if}

<style>
  section {
    display: grid;
    gap: 6px;
  }
  .choice {
    grid-template-columns: 1fr 128px;
  }
  li {
    padding-block: var(--space-1);
  }
</style>
