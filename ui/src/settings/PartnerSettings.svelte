<script lang="ts">
  import InlineError from "../components/InlineError.svelte";
  import { useOverview } from "../lib/overview";
  import { t } from "../lib/words";
  import PartnersChoice from "../start/PartnersChoice.svelte";
  import { Editor } from "./editor.svelte";
  import Section from "./Section.svelte";

  const overview = useOverview();
  const editor = new Editor();

  function change(): void {
    void editor.save(({ other_partners: stages }) => ({ command: "set-stages", stages }));
  }
</script>

<Section title={t("new-partners")} text={t("settings-partners-text")}>
  <PartnersChoice rotating={overview().individuals} onchange={change} />
  <InlineError message={editor.error} />
</Section>
