<!-- @component Where players are typed in one by one: a name, and Enter. -->
<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import Button from "../components/Button.svelte";
  import InlineError from "../components/InlineError.svelte";
  import type { PlayerForm, EntrantId } from "../lib/bindings";
  import { execute } from "../lib/commands";
  import { t } from "../lib/words";
  import { blankPlayer, details, newPlayer } from "./forms";
  import NameField from "./NameField.svelte";

  interface Props {
    label: string;
    /** Takes the focus, for a screen whose main field this is. */
    focused?: boolean;
    onadded: (entry: EntrantId) => void;
  }

  const { label, focused = false, onadded }: Props = $props();
  const typed = newPlayer();
  let field = $state<HTMLInputElement>();

  const player = $derived({ ...blankPlayer(), ...typed.known, name: typed.name });

  function take(form: PlayerForm): void {
    [typed.name, typed.known] = [form.name, details(form) ? form : undefined];
  }

  $effect(() => {
    if (focused) field?.focus();
  });

  /** The field is emptied before the answer comes, so that a quick typist loses no letters. */
  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const form = player;
    const { name } = form;
    field?.focus();
    if (name.trim() === "") return;
    [typed.name, typed.known, typed.error] = ["", undefined, undefined];
    const result = await execute({ command: "add-player", form });
    if (result.ok) {
      if (result.value.team !== null) onadded(result.value.team);
    } else if (typed.name === "") {
      [typed.name, typed.known, typed.error] = [name, form, result.failure.message];
    } else typed.missed.push(t("players-not-added", { name, why: result.failure.message }));
  }
</script>

<form
  class="stack gap-2 no-shrink"
  data-draft={typed.name === "" ? undefined : ""}
  onsubmit={submit}
>
  <div class="row align-end">
    <div class="grow">
      <NameField
        {label}
        placeholder={t("players-name-and-enter")}
        bind:player={() => player, take}
        bind:element={field}
        oninput={() => (typed.error = undefined)}
      />
    </div>
    <Button type="submit" variant="secondary" icon={Plus} label={t("players-add")} />
  </div>
  {#if typed.known}<p class="muted small">{details(player)}</p>{/if}
  <InlineError message={typed.error} />
  {#if typed.missed.length > 0}
    <div class="row align-end">
      <div class="grow"><InlineError message={typed.missed.join(" ")} /></div>
      <Button size="small" onclick={() => (typed.missed = [])}>{t("action-close")}</Button>
    </div>
  {/if}
</form>
