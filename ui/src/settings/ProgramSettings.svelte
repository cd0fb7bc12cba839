<script lang="ts">
  import Button from "../components/Button.svelte";
  import { actions } from "../frame/actions";
  import LanguageChoice from "../frame/LanguageChoice.svelte";
  import ThemeChoice from "../frame/ThemeChoice.svelte";
  import { shell } from "../lib/shell.svelte";
  import { t } from "../lib/words";
  import PrinterSettings from "../print/PrinterSettings.svelte";
  import Section from "./Section.svelte";
</script>

<Section title={t("frame-language")} text={t("settings-language-text")}><LanguageChoice /></Section>
<Section title={t("frame-theme")}><ThemeChoice /></Section>
<Section title={t("settings-printing")} text={t("settings-all-tournaments")}>
  <PrinterSettings />
</Section>
<Section title="Chock" text={t("about-version", { version: shell.version })}>
  <div class="row">
    <Button onclick={actions.shortcuts}>{t("menu-shortcuts")}</Button>
    <Button onclick={actions.about}>{t("menu-about")}</Button>
  </div>
</Section>
