<!-- @component Adds winners from before the club's files, or corrects those of one year. -->
<script lang="ts">
  import { untrack } from "svelte";
  import FormDialog from "../components/FormDialog.svelte";
  import Notice from "../components/Notice.svelte";
  import TeamLabel from "../components/TeamLabel.svelte";
  import TextArea from "../components/TextArea.svelte";
  import TextField from "../components/TextField.svelte";
  import { call, type Result } from "../lib/backend";
  import type { EarlierList, EarlierWin } from "../lib/bindings";
  import { live } from "../lib/query.svelte";
  import { t } from "../lib/words";
  import type { ClubChanges } from "./changes.svelte";

  interface Props {
    /** The club's notes. */
    file: string;
    replaced: EarlierWin[];
    changes: ClubChanges;
    close: () => void;
  }

  const { file, replaced, changes, close }: Props = $props();
  const old = untrack(() => replaced);
  /** A colon follows a team's name, and a lone player is said to be one. */
  const line = ({ year, team, players }: EarlierWin): string => {
    const label = team || (players.length === 1 ? t("word-player") : "");
    return `${year} ${label && `${label}: `}${players.join(" & ")}`.trim();
  };
  let event = $state(old[0]?.event ?? "");
  let text = $state(old.map(line).join("\n"));

  const read = (name: string): Promise<Result<EarlierList>> =>
    call("read_earlier_winners", { text, event: name, file, replaced });
  const list = live(() => (text.trim() ? read(event.trim() || "?") : undefined));

  /** The lines that cannot be read stay in the dialog. A correction is saved whole or not at all. */
  async function save(): Promise<Result<unknown> | undefined> {
    const { value, failure } = await read(event);
    if (failure) return { ok: false, failure };
    const isWhole = value.unread.length === 0;
    if (!isWhole && (old.length > 0 || value.new.length === 0)) return;
    const sent = await changes.send({ change: "winners", file, remove: replaced, add: value.new });
    if (isWhole || !sent.ok) return sent;
    const lines = text.split("\n");
    text = value.unread.map(([number]) => lines[number - 1]).join("\n");
  }
</script>

<FormDialog
  title={t("club-earlier-title")}
  size="medium"
  onclose={close}
  submit={t(old.length > 0 ? "action-save" : "club-earlier-submit")}
  send={save}
  unanswered={text.trim() ? undefined : t("earlier-none")}
>
  <TextField label={t("club-event")} placeholder="Luciachock" bind:value={event} />
  <TextArea
    label={t("club-earlier-lines")}
    placeholder={t("club-earlier-example")}
    rows={6}
    spellcheck="false"
    bind:value={text}
  />
  {#if list.value}
    {const { new: wins, known, unread } = $derived(list.value)}
    {#if unread.length > 0}
      <div role="status">
        <Notice tone="warning">
          {#each unread as [number, why] (number)}<p>{why}</p>{/each}
        </Notice>
      </div>
    {/if}
    <ul class="plain-list">
      {#each wins as { year, team, players }, index (index)}
        {const names = $derived(players.join(" & "))}
        <li class="row">
          <span class="muted figures">{year}</span>
          <TeamLabel team={{ name: team || names, players: team && names }} inline />
        </li>
      {/each}
    </ul>
    {#if known > 0}<p class="muted">{t("club-earlier-known", { count: known })}</p>{/if}
  {/if}
</FormDialog>
