<!-- @component The projector and the phones. -->
<script lang="ts">
  import Page from "../components/Page.svelte";
  import { t } from "../lib/words";
  import PhonesPanel from "./PhonesPanel.svelte";
  import ProjectorPanel from "./ProjectorPanel.svelte";
  import { useHall } from "./state.svelte";

  const hall = useHall({ poll: true });
</script>

<Page title={t("screen-hall")}>
  {#if hall.phones && hall.projector}
    <div class="panels">
      <section class="card stack" aria-label={t("hall-projector")}>
        <ProjectorPanel projector={hall.projector} serving={hall.phones.serving} />
      </section>
      <section class="card stack" aria-label={t("hall-phones")}>
        <PhonesPanel phones={hall.phones} refresh={hall.refresh} />
      </section>
    </div>
  {/if}
</Page>

<style>
  .panels {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    align-items: start;
    gap: var(--space-4);
    max-width: 1400px;
  }

  section {
    padding: var(--space-4);
  }
</style>
