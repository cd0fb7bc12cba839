<script lang="ts">
  import licence from "../../../LICENSE?raw";
  import logo from "../../../src-tauri/icons/icon.svg";
  import Dialog from "../components/Dialog.svelte";
  import ScrollArea from "../components/ScrollArea.svelte";
  import { shell } from "../lib/shell.svelte";
  import { t } from "../lib/words";

  const { close }: { close: () => void } = $props();
  const libraries = import("../../../packaging/third-party.txt?raw");
</script>

<Dialog title={t("menu-about")} size="medium" onclose={close}>
  <div class="row gap-3">
    <img src={logo} alt="" width="56" height="56" />
    <div>
      <p>
        <strong>Chock</strong>
        <span class="muted">{t("about-version", { version: shell.version })}</span>
      </p>
      <p>{t("about-licence")}</p>
    </div>
  </div>
  <div class="licences stack">
    <ScrollArea label={t("about-licences")}>
      <pre lang="en">{licence}</pre>
      <h3>{t("about-libraries")}</h3>
      {#await libraries then { default: text }}<pre lang="en">{text}</pre>{/await}
    </ScrollArea>
  </div>
</Dialog>

<style>
  .licences {
    height: 360px;
  }
  pre,
  h3 {
    margin: var(--space-3) var(--space-4);
  }
  pre {
    color: var(--text-muted);
    font: inherit;
    font-size: var(--text-xs);
    white-space: pre-wrap;
  }
</style>
