<!-- @component What the room and the web get to see. -->
<script lang="ts">
  import type { Setup } from "../lib/bindings";
  import { t } from "../lib/words";
  import Section from "./Section.svelte";
  import SettingSwitch from "./SettingSwitch.svelte";

  const { setup }: { setup: Setup } = $props();
</script>

<Section title={t("settings-public")} text={t("settings-public-text")}>
  <SettingSwitch
    settings={setup.settings}
    field="prize_giving"
    label={t("settings-prize-giving-label")}
    hint={t("settings-prize-giving-hint")}
  />
</Section>
