<!-- @component Somebody goes home: who plays with the partner who stays, and from which round. -->
<script lang="ts">
  import Choices from "../components/Choices.svelte";
  import FormDialog from "../components/FormDialog.svelte";
  import type { Result } from "../lib/backend";
  import type { Departure, PersonId, PlayerForm } from "../lib/bindings";
  import { execute } from "../lib/commands";
  import { toast } from "../lib/toasts.svelte";
  import { t } from "../lib/words";
  import { blankPlayer } from "./forms";
  import NameField from "./NameField.svelte";

  interface Props {
    player: PersonId;
    own: PlayerForm;
    departure: Departure;
    close: () => void;
  }

  const { player, own, departure, close }: Props = $props();
  const { stays, substitutes, round, otherwise } = $derived(departure);

  /** A place among the substitutes, or one of the two other answers. */
  let who = $derived<number | "new" | "nobody">(!stays ? "nobody" : substitutes[0] ? 0 : "new");
  let typed = $state(blankPlayer());
  let isAtOnce = $state(true);
  let field = $state<HTMLInputElement>();
  // The arrow keys must be able to pass the choice, so only a click moves on to the name.
  $effect(() => {
    if (field && !(substitutes[0] && document.querySelector(":focus-visible"))) field.focus();
  });

  async function send(): Promise<Result<unknown>> {
    const substitute = who === "new" ? typed : who === "nobody" ? null : substitutes[who]?.[0];
    const at_once = round !== null && isAtOnce;
    const result = await execute(
      { command: "go-home", player, substitute: substitute ?? null, at_once },
      { part: "player", player, form: own },
    );
    if (result.ok && result.value.notices.length === 0) toast(result.value.summary);
    return result;
  }
</script>

<FormDialog
  title={t("history-went-home", { name: own.name })}
  submit={t("action-save")}
  onclose={close}
  {send}
>
  {#if round}
    <Choices
      label={t("door-when", { name: own.name })}
      bind:value={isAtOnce}
      options={[
        {
          value: true,
          label: t("door-before-match", { round }),
          text: (who === "nobody" && otherwise) || undefined,
        },
        { value: false, label: t("door-after-match", { round }) },
      ]}
    />
  {/if}
  {#if stays}
    <Choices
      label={t("door-who-plays-with", { name: stays })}
      bind:value={who}
      options={[
        ...substitutes.map(([{ name }, text], value) => ({ value, label: name, text })),
        { value: "new" as const, label: t("door-somebody-else") },
        { value: "nobody" as const, label: t("door-no-substitute", { name: stays }) },
      ]}
    />
    {#if who === "new"}<NameField
        label={t("teams-player-name")}
        bind:player={typed}
        bind:element={field}
      />{/if}
  {/if}
</FormDialog>
