<script lang="ts">
  import Page from "../components/Page.svelte";
  import ScrollArea from "../components/ScrollArea.svelte";
  import Segmented from "../components/Segmented.svelte";
  import { go, place } from "../lib/navigation.svelte";
  import { useOverview } from "../lib/overview";
  import { query } from "../lib/query.svelte";
  import { t } from "../lib/words";
  import PlaceChanges from "../round/PlaceChanges.svelte";
  import { latest } from "./editor.svelte";
  import { valuesOf } from "./field";
  import Section from "./Section.svelte";
  import SettingField from "./SettingField.svelte";
  import { settingsTable, TABS } from "./table";

  const tab = $derived(TABS.find((name) => name === place.params.view) ?? "event");
  const overview = useOverview();
  const asked = query(() => ({ query: "setup" }));
  const setup = $derived(asked.value);

  // The list of changed places is out of date after the next change, whoever makes that.
  $effect.pre(() => {
    void setup;
    latest.outcome = undefined;
  });
</script>

<Page title={t("screen-settings")}>
  {#snippet tools()}
    <Segmented
      label={t("settings-sections")}
      value={tab}
      options={TABS.map((value) => ({ value, label: t(`settings-tab-${value}`) }))}
      onchange={(view) => go("settings", { view })}
    />
  {/snippet}
  {#snippet actions()}<p class="muted small">{t("settings-saved-at-once")}</p>{/snippet}
  {#if setup}
    {#key tab}
      <ScrollArea label={t(`settings-tab-${tab}`)}>
        {const values = $derived(valuesOf(setup))}
        {#each settingsTable(setup, overview().individuals)[tab] as Part, at (at)}
          {#if typeof Part === "function"}
            <Part {setup} />
          {:else if Part}
            <Section title={Part.title} text={Part.text} locked={Part.locked}>
              {#each Part.rows as Row, at (at)}
                {#if typeof Row === "function"}
                  <Row {setup} />
                {:else if Array.isArray(Row)}
                  <div class="columns">
                    {#each Row as field, at (at)}
                      {#if field}<SettingField {field} {values} />{/if}
                    {/each}
                  </div>
                {:else if Row}
                  <SettingField field={Row} {values} />
                {/if}
              {/each}
            </Section>
          {/if}
        {/each}
      </ScrollArea>
    {/key}
    {#if latest.outcome}
      <PlaceChanges
        outcome={latest.outcome}
        heading={t("settings-places-changed")}
        onclose={() => (latest.outcome = undefined)}
      />
    {/if}
  {/if}
</Page>
