<script lang="ts">
  import Select from "../components/Select.svelte";
  import type { Colour, Order, Setup } from "../lib/bindings";
  import { t } from "../lib/words";
  import { Editor } from "./editor.svelte";
  import Section from "./Section.svelte";
  import SettingSwitch from "./SettingSwitch.svelte";

  const { setup }: { setup: Setup } = $props();
  const { settings } = $derived(setup);
  const editor = new Editor();
  const orders: Order[] = ["rating", "lot", "entry"];
  const colours: (Colour | null)[] = [null, "white", "black"];
</script>

<Section
  title={t("settings-draw")}
  text={t("settings-draw-text")}
  locked={setup.started && t("refusal-draw-locked")}
>
  <div class="columns">
    <Select
      label={t("settings-order")}
      value={setup.order}
      options={orders.map((value) => ({ value, label: t(`settings-order-${value}`) }))}
      error={editor.errors.order}
      onchange={(order) => editor.set("order", order)}
    />
    <Select
      label={t("settings-initial-colour")}
      hint={t("settings-initial-colour-hint")}
      value={settings.initial_colour}
      options={colours.map((value) => ({
        value,
        label: t(value ? `colour-${value}` : "settings-order-lot"),
      }))}
      error={editor.errors.initial_colour}
      onchange={(colour) => editor.set("initial_colour", colour)}
    />
  </div>
</Section>
<Section title={t("settings-by-score")} text={t("settings-by-score-text")}>
  <SettingSwitch
    {settings}
    field="lookahead"
    label={t("settings-lookahead")}
    hint={t("settings-lookahead-hint")}
  />
  <SettingSwitch
    {settings}
    field="keep_clubs_apart"
    label={t("settings-clubs-apart")}
    hint={t("settings-clubs-apart-hint")}
  />
</Section>
