<!-- @component A medal with its place, as high as its parent; with no place, a trophy. -->
<script lang="ts">
  import Trophy from "@lucide/svelte/icons/trophy";

  const { place }: { place?: number | null } = $props();
</script>

<div class="medal place-{place ?? 1}" aria-hidden="true">
  <div class="face figures">
    {#if place}{place}{:else}<Trophy size="1em" strokeWidth={1.75} />{/if}
  </div>
</div>

<style>
  .medal {
    --metal: var(--rail-accent);
    flex: none;
    width: var(--medal);
    height: var(--medal);
    padding: calc(var(--medal) * 0.07);
    border-radius: 50%;
    background: linear-gradient(
      135deg,
      color-mix(in srgb, var(--metal) 45%, white),
      var(--metal) 45%,
      color-mix(in srgb, var(--metal) 75%, black)
    );
  }

  .place-1 {
    --metal: var(--gold);
  }

  .place-2 {
    --metal: var(--silver);
  }

  .place-3 {
    --metal: var(--bronze);
  }

  .face {
    display: grid;
    place-items: center;
    height: 100%;
    border-radius: 50%;
    background: linear-gradient(315deg, color-mix(in srgb, var(--metal) 60%, white), var(--metal));
    box-shadow: inset 0 0 0 0.03em color-mix(in srgb, var(--metal) 70%, black);
    color: var(--on-medal);
    font-size: calc(var(--medal) * 0.54);
    font-weight: 800;
  }
</style>
