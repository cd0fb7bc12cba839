<script lang="ts">
  import Dialog from "../components/Dialog.svelte";
  import KeyHint from "../components/KeyHint.svelte";
  import { shortcutGroups, type Shortcut } from "../lib/shortcuts.svelte";
  import { t } from "../lib/words";

  const { close }: { close: () => void } = $props();
  const all = shortcutGroups();
  const titles = new Set(all.map(({ title }) => title));

  function under(title: string): Shortcut[] {
    const groups = all.filter((group) => group.title === title);
    return groups.flatMap((group) => group.shortcuts).filter(({ label }) => label);
  }
</script>

<Dialog title={t("menu-shortcuts")} size="large" onclose={close}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="groups" tabindex="0">
    {#each titles as title (title)}
      <section>
        <h3>{t(title)}</h3>
        <dl class="ruled">
          {#each under(title) as { keys, label }, index (index)}
            <div class="row">
              <dt class="grow">{label}</dt>
              <dd><KeyHint {keys} /></dd>
            </div>
          {/each}
        </dl>
      </section>
    {/each}
  </div>
</Dialog>

<style>
  .groups {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(260px, 1fr));
    gap: var(--space-5) var(--space-6);
  }
  h3 {
    margin-bottom: var(--space-1);
  }
  .row {
    padding: 5px 0;
    font-size: var(--text-sm);
  }
</style>
