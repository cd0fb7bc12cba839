<!-- @component The latest round, with its results as they come. -->
<script lang="ts">
  import ColourMark from "../components/ColourMark.svelte";
  import type { RoundView } from "../lib/bindings";
  import { t } from "../lib/words";
  import { matchesOf } from "../round/matches";
  import Fit from "./Fit.svelte";
  import PagedLists from "./PagedLists.svelte";
  import PairingLine from "./PairingLine.svelte";
  import PairingRow from "./PairingRow.svelte";
  import Seats from "./Seats.svelte";
  import Slide from "./Slide.svelte";

  /** `seating` lists the round player by player. */
  const { round, seating }: { round: RoundView; seating: boolean } = $props();
  const lists = $derived(
    round.sections.map((section) => [...matchesOf(round, section), ...section.idle]),
  );
</script>

<Slide title={round.title}>
  {#key round.number}
    {#if seating}
      <Seats seats={round.by_name} />
    {:else}
      <PagedLists {lists} across={1}>
        {#snippet heading(list, first)}
          {const title = $derived(round.sections[list]?.title)}
          <PairingLine>
            {#snippet number()}{#if first}<Fit size="2.8em">
                  {t("word-table")}
                </Fit>{/if}{/snippet}
            {#snippet white()}
              <div class="beside">
                {#if title}<h3><Fit size="3.6em">{title}</Fit></h3>{/if}
                {#if first}<div class="colour">
                    <ColourMark colour="white" text={t("phone-white-sits-first")} />
                  </div>{/if}
              </div>
            {/snippet}
            {#snippet black()}
              {#if first}<div class="colour">
                  <ColourMark colour="black" />
                </div>{/if}
            {/snippet}
          </PairingLine>
        {/snippet}
        {#snippet row(item, roomy)}<PairingRow {item} {roomy} />{/snippet}
      </PagedLists>
    {/if}
  {/key}
</Slide>

<style>
  .beside {
    display: flex;
    justify-content: end;
    gap: 1.5em;
    height: 100%;
  }

  h3 {
    --across: start;
    flex: 1;
    color: var(--text);
  }

  .colour {
    height: 100%;
    font-size: 2.8em;
  }
</style>
