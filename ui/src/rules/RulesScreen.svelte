<script lang="ts">
  import Printer from "@lucide/svelte/icons/printer";
  import SearchX from "@lucide/svelte/icons/search-x";
  import Button from "../components/Button.svelte";
  import EmptyState from "../components/EmptyState.svelte";
  import Highlighted from "../components/Highlighted.svelte";
  import Page from "../components/Page.svelte";
  import ScrollArea from "../components/ScrollArea.svelte";
  import SearchField from "../components/SearchField.svelte";
  import { goToPrint, offerSheet } from "../lib/navigation.svelte";
  import { query } from "../lib/query.svelte";
  import { searchShortcuts, useShortcuts } from "../lib/shortcuts.svelte";
  import { t } from "../lib/words";

  const setup = query(() => ({ query: "setup" }));
  let search = $state("");
  let field = $state<HTMLInputElement>();

  const rulebook = query(() => ({ query: "rules", search }));
  const { sections, words: marks = [] } = $derived({ ...rulebook.value });

  offerSheet(() => ({ sheet: "rules" }));
  useShortcuts("screen-rules", () => searchShortcuts(t("rulebook-search"), field));
</script>

<Page
  title={t("screen-rules")}
  subtitle={setup.value && t(`rules-${setup.value.settings.rules.preset}`)}
>
  {#snippet actions()}
    <SearchField label={t("rulebook-search")} bind:value={search} bind:element={field} />
    <Button icon={Printer} onclick={goToPrint}>{t("screen-print")}</Button>
  {/snippet}
  {#if sections?.length}
    <ScrollArea label={t("screen-rules")}>
      {#each sections as { title, rules } (title)}
        <section class="grid gap-4">
          <h2><Highlighted text={title} words={marks} /></h2>
          <ul>
            {#each rules as text, index (index)}<li><Highlighted {text} words={marks} /></li>{/each}
          </ul>
        </section>
      {/each}
    </ScrollArea>
  {:else if sections}
    <EmptyState
      icon={SearchX}
      title={t("rulebook-no-match", { search })}
      text={t("search-try-again")}
    />
  {/if}
</Page>

<style>
  section {
    grid-template-columns: 200px minmax(0, 780px);
    padding: var(--space-4) var(--space-5);
  }
  section + section {
    border-top: 1px solid var(--line);
  }
  ul {
    display: grid;
    gap: 6px;
    padding-left: var(--space-4);
    line-height: 1.55;
  }
  li::marker {
    color: var(--line-strong);
  }
</style>
