<script lang="ts">
  import Mail from "@lucide/svelte/icons/mail";
  import Button from "../components/Button.svelte";
  import { go } from "../lib/navigation.svelte";
  import { t } from "../lib/words";
  import { sendSetting } from "./editor.svelte";

  async function show(): Promise<void> {
    if (await sendSetting()) go("print", { sheet: "invitation" });
  }
</script>

<div><Button icon={Mail} onclick={show}>{t("settings-show-invitation")}</Button></div>
