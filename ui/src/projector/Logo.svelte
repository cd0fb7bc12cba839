<!-- @component The club's logo, if it has one, `--logo` high. Most are drawn for white paper. -->
<script lang="ts">
  import { useSceneContext } from "./context";

  const context = useSceneContext();
</script>

{#if context().logo}<img class="logo" src={context().logo} alt="" />{/if}

<style>
  img {
    flex: none;
    max-width: calc(var(--logo) * 2.2);
    height: var(--logo);
    padding: calc(var(--logo) * 0.08);
    border-radius: calc(var(--logo) * 0.12);
    background: var(--team-white);
    object-fit: contain;
  }
</style>
