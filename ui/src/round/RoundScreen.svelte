<!-- @component The Round screen: the latest round, or an earlier one to correct. -->
<script lang="ts">
  import Shuffle from "@lucide/svelte/icons/shuffle";
  import EmptyState from "../components/EmptyState.svelte";
  import Page from "../components/Page.svelte";
  import { offerSheet, place } from "../lib/navigation.svelte";
  import { useOverview } from "../lib/overview";
  import { query } from "../lib/query.svelte";
  import { t } from "../lib/words";
  import RoundPage from "./RoundPage.svelte";
  import { rowCache } from "./row-cache";

  const overview = useOverview();
  const paired = $derived(overview().paired_rounds);
  /** An earlier round, if one was asked for. Without one, the screen follows the latest. */
  const earlier = $derived(
    place.params.round && place.params.round < paired ? place.params.round : null,
  );
  const fetched = query(() => ({ query: "round", round: earlier }));
  const reuseRows = rowCache();
  const round = $derived(
    fetched.value && { ...fetched.value, matches: reuseRows(fetched.value.matches) },
  );

  offerSheet(() => ({ sheet: "pairings", round: round?.number }));
</script>

{#if round}
  {#key round.number}<RoundPage {round} />{/key}
{:else if paired === 0}
  <Page title={t("screen-round")}>
    <EmptyState
      icon={Shuffle}
      title={t("round-none")}
      text={t(overview().individuals ? "round-none-text-players" : "round-none-text")}
    />
  </Page>
{/if}
