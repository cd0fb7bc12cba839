<!-- @component Offers what to do when no round can be paired without a rematch or a second bye. -->
<script lang="ts">
  import Choices from "../components/Choices.svelte";
  import Dialog from "../components/Dialog.svelte";
  import InlineError from "../components/InlineError.svelte";
  import { execute } from "../lib/commands";
  import { go } from "../lib/navigation.svelte";
  import { query } from "../lib/query.svelte";
  import { t } from "../lib/words";
  import { pair } from "./pair";

  interface Props {
    round: number;
    /** Why the round cannot be paired. */
    message: string;
    close: (paired?: boolean) => void;
  }

  const { round, message, close }: Props = $props();
  const setup = query(() => ({ query: "setup" }));
  const stages = $derived(setup.value?.stages ?? []);
  const inPlay = $derived(stages.filter((stage) => stage.paired_rounds > 0).at(-1));
  const last = $derived(String(inPlay === stages.at(-1)));
  let repeat = $state(true);
  let refusal = $state<string>();

  async function accept(): Promise<void> {
    const result = repeat
      ? await pair(round, { allow_rematches: true })
      : await execute({ command: "set-rounds", rounds: inPlay?.paired_rounds ?? round - 1 });
    refusal = result.failure?.message;
    if (!result.ok) return;
    close(repeat);
    if (!repeat) go("standings");
  }
</script>

<Dialog
  title={t("pairing-stuck-title", { round })}
  size="medium"
  onclose={close}
  submit={repeat ? t("next-pair", { round }) : t("pairing-cut", { round: round - 1 })}
  onsubmit={accept}
>
  <p>{message}</p>
  <Choices
    label={t("pairing-stuck-choice")}
    bind:value={repeat}
    options={[
      { value: true, label: t("pairing-repeat"), text: t("pairing-repeat-text") },
      {
        value: false,
        label: t("pairing-cut", { round: round - 1 }),
        text: t("pairing-cut-text", { last }),
      },
    ]}
  />
  <InlineError message={refusal} />
</Dialog>
