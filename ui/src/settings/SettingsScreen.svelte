<script lang="ts">
  import Page from "../components/Page.svelte";
  import ScrollArea from "../components/ScrollArea.svelte";
  import Segmented from "../components/Segmented.svelte";
  import { go, place } from "../lib/navigation.svelte";
  import { query } from "../lib/query.svelte";
  import { t } from "../lib/words";
  import FormatSettings from "../pairing/FormatSettings.svelte";
  import BackupSettings from "./BackupSettings.svelte";
  import Categories from "./Categories.svelte";
  import EventSettings from "./EventSettings.svelte";
  import KeepApart from "./KeepApart.svelte";
  import PairingSettings from "./PairingSettings.svelte";
  import PointSettings from "./PointSettings.svelte";
  import PrizeSettings from "./PrizeSettings.svelte";
  import ProgramSettings from "./ProgramSettings.svelte";
  import RuleSettings from "./RuleSettings.svelte";
  import Section from "./Section.svelte";
  import TieBreaks from "./TieBreaks.svelte";

  const tabs = ["event", "format", "pairing", "ranking", "prizes", "backups", "program"] as const;
  const tab = $derived(tabs.find((name) => name === place.params.view) ?? "event");
  const asked = query(() => ({ query: "setup" }));
  const setup = $derived(asked.value);
</script>

<Page title={t("screen-settings")}>
  {#snippet tools()}
    <Segmented
      label={t("settings-sections")}
      value={tab}
      options={tabs.map((value) => ({ value, label: t(`settings-tab-${value}`) }))}
      onchange={(view) => go("settings", { view })}
    />
  {/snippet}
  {#snippet actions()}<p class="muted small">{t("settings-saved-at-once")}</p>{/snippet}
  {#if setup}
    {#key tab}
      <ScrollArea label={t(`settings-tab-${tab}`)}>
        {#if tab === "event"}
          <EventSettings {setup} />
          <RuleSettings {setup} />
        {:else if tab === "format"}
          <Section title={t("settings-format")} text={t("settings-format-text")}>
            <FormatSettings />
          </Section>
        {:else if tab === "pairing"}
          <PairingSettings {setup} />
          <KeepApart {setup} />
        {:else if tab === "ranking"}
          <PointSettings {setup} />
          {#each setup.stages as stage, index (index)}
            {#if stage.plan.system !== "knockout"}<TieBreaks {stage} {index} />{/if}
          {/each}
        {:else if tab === "prizes"}
          <PrizeSettings {setup} />
          <Categories {setup} />
        {:else if tab === "backups"}
          <BackupSettings />
        {:else}
          <ProgramSettings />
        {/if}
      </ScrollArea>
    {/key}
  {/if}
</Page>
