<!-- @component Fixes some pairs or the bye by hand, or who rests, and has the rest of the round paired. -->
<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import X from "@lucide/svelte/icons/x";
  import Button from "../components/Button.svelte";
  import Checkbox from "../components/Checkbox.svelte";
  import ColourMark from "../components/ColourMark.svelte";
  import Dialog from "../components/Dialog.svelte";
  import InlineError from "../components/InlineError.svelte";
  import Notice from "../components/Notice.svelte";
  import Select from "../components/Select.svelte";
  import type { Candidates, Failure, EntrantId } from "../lib/bindings";
  import { joinFacts, number, t } from "../lib/words";
  import { pair, type FirstRound } from "./pair";

  interface Props {
    candidates: Candidates;
    firstRound?: FirstRound;
    close: (paired?: boolean) => void;
  }
  type Seat = EntrantId | null;

  const { candidates, firstRound, close }: Props = $props();
  const { round, teams, free_choice: free } = $derived(candidates);
  const rows: [Seat, Seat][] = $state([[null, null]]);
  const byes: Seat[] = $state([]);
  let failure = $state.raw<Pick<Failure, "message" | "needs_consent">>();
  let consent = $state(false);
  const taken = $derived([...rows.flat(), ...byes]);

  function options(blank: string, own: Seat, opponent: Seat = null) {
    const listed = teams.map(({ team, points, group, met }) => {
      const facts = [
        round > 1 && t("pairing-points", { points: number(points) }),
        group,
        opponent !== null && met.includes(opponent) && t("pairing-have-met"),
      ];
      return {
        value: team.id as Seat,
        label: joinFacts(team.name, ...facts),
        disabled: team.id !== own && taken.includes(team.id),
      };
    });
    return [{ value: null, label: blank }, ...listed];
  }

  /** Consent to a rematch holds only for the pairs that it was given for. */
  function edited(): void {
    [failure, consent] = [undefined, false];
  }

  async function accept(): Promise<void> {
    const half = rows.findIndex(([white, black]) => (white === null) !== (black === null));
    if (half >= 0) {
      failure = { message: t("pairing-half-pair", { number: half + 1 }), needs_consent: false };
      return;
    }
    const fixed = rows.filter((row): row is [EntrantId, EntrantId] => !row.includes(null));
    const wishes = {
      fixed,
      byes: byes.filter((team) => typeof team === "number"),
      allow_rematches: consent,
    };
    failure = (await pair(round, wishes, firstRound)).failure;
    if (!failure) close(true);
  }
</script>

<Dialog
  title={t(free ? "pairing-by-hand-title" : "players-rest-title", { round })}
  size="medium"
  onclose={close}
  submit={t("next-pair", { round })}
  onsubmit={accept}
>
  {#if free}
    <p class="muted">{t("pairing-by-hand-text")}</p>
    <div class="pairs grid">
      <span></span>
      <ColourMark colour="white" />
      <ColourMark colour="black" />
      <span></span>
      {#each rows as row, index (row)}
        <span class="muted figures">{index + 1}</span>
        {#each ["white", "black"] as const as colour (colour)}
          {const [side, other] = $derived(
            colour === "white" ? ([0, 1] as const) : ([1, 0] as const),
          )}
          <Select
            label={t("pairing-seat", { colour: t(`colour-${colour}`), number: index + 1 })}
            hideLabel
            options={options(t("pairing-choose-team"), row[side], row[other])}
            bind:value={row[side]}
            onchange={edited}
          />
        {/each}
        <Button
          icon={X}
          label={t("pairing-drop-pair", { number: index + 1 })}
          onclick={() => {
            rows.splice(index, 1);
            edited();
          }}
        />
      {/each}
    </div>
    <div>
      <Button
        size="small"
        icon={Plus}
        disabled={2 * (rows.length + 1) > teams.length}
        onclick={() => rows.push([null, null])}
      >
        {t("pairing-add-pair")}
      </Button>
    </div>
  {:else if candidates.byes === 0}
    <p class="muted">{t("players-nobody-rests")}</p>
  {/if}
  {#each { length: candidates.byes }, index (index)}
    <Select
      label={t(free ? "word-bye" : "players-rests")}
      options={options(t(free ? "pairing-bye-by-rules" : "players-in-turn"), byes[index] ?? null)}
      bind:value={() => byes[index] ?? null, (team) => (byes[index] = team)}
      onchange={edited}
    />
  {/each}
  {#if failure?.needs_consent}
    <Notice tone="warning">
      <p role="alert">{failure.message}</p>
      <Checkbox label={t("pairing-consent")} bind:checked={consent} />
    </Notice>
  {:else}
    <InlineError message={failure?.message} />
  {/if}
</Dialog>

<style>
  .pairs {
    grid-template-columns: auto repeat(2, minmax(0, 1fr)) auto;
    align-items: center;
  }
</style>
