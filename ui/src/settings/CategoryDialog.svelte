<!-- @component Adds a category, or changes the one given. -->
<script lang="ts">
  import { untrack } from "svelte";
  import FormDialog from "../components/FormDialog.svelte";
  import NumberField from "../components/NumberField.svelte";
  import Select from "../components/Select.svelte";
  import TextField from "../components/TextField.svelte";
  import type { Result } from "../lib/backend";
  import type { Category, Criterion } from "../lib/bindings";
  import { t } from "../lib/words";
  import { valueOf } from "./criteria";
  import { Editor } from "./editor.svelte";

  interface Props {
    category?: Category;
    /** Players have entered, not teams. */
    individuals: boolean;
    close: () => void;
  }

  const { category, individuals, close }: Props = $props();
  const old = untrack(() => category);
  const oldValue = old && valueOf(old.criterion);
  const codes: Criterion["code"][] = ["tag", "born-from", "rating-below"];
  const editor = new Editor();

  let name = $state(old?.name ?? "");
  let code = $state(old?.criterion.code ?? "tag");
  let tag = $state(typeof oldValue === "string" ? oldValue : "");
  let limit = $state(typeof oldValue === "number" ? oldValue : null);
  let prizes = $state(old?.prizes ?? null);

  function criterion(): Criterion {
    if (code === "tag") return { code, tag: tag.trim() || name };
    return code === "born-from" ? { code, year: limit ?? 0 } : { code, rating: limit ?? 0 };
  }

  /** The list with `one` in the place of the category being edited, or else at the end. */
  function put(one: Category, categories: Category[]): Category[] {
    const at = categories.findIndex((other) => other.id === old?.id);
    return at < 0 ? [...categories, one] : categories.with(at, one);
  }

  function save(): Promise<Result<unknown>> {
    const made = { id: old?.id ?? 0, name, criterion: criterion(), prizes };
    return editor.save(
      ({ categories }) => ({ command: "set-categories", categories: put(made, categories) }),
      ({ categories }) => ({
        part: "categories",
        categories: old ? put(old, categories) : categories,
      }),
    );
  }
</script>

<FormDialog
  title={t(old ? "settings-category-edit" : "settings-category-add")}
  onclose={close}
  submit={t("action-save")}
  send={save}
>
  <TextField label={t("new-name")} bind:value={name} />
  <Select
    label={t(individuals ? "players-criterion" : "settings-criterion")}
    bind:value={code}
    options={codes.map((value) => ({ value, label: t(`settings-criterion-${value}`) }))}
    onchange={() => (limit = null)}
  />
  {#key code}
    {#if code === "tag"}
      <TextField
        label={t("settings-value-tag")}
        hint={t("settings-hint-tag")}
        placeholder={name}
        bind:value={tag}
      />
    {:else}
      <NumberField
        label={t(`settings-value-${code}`)}
        hint={t(`settings-hint-${code}`)}
        required
        bind:value={limit}
      />
    {/if}
  {/key}
  <NumberField
    label={t("settings-prizes-count")}
    hint={t("settings-hint-prizes")}
    bind:value={prizes}
  />
</FormDialog>
