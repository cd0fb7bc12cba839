<script lang="ts">
  import Dialog from "../components/Dialog.svelte";
  import { shell } from "../lib/shell.svelte";
  import { t } from "../lib/words";

  const { close }: { close: () => void } = $props();
</script>

<Dialog title={t("menu-about")} onclose={close}>
  <p>{t("about-version", { version: shell.version })}</p>
</Dialog>
