<!-- @component `PlaceChanges`, by the name that the Settings screen imports. -->
<script lang="ts">
  import type { ComponentProps } from "svelte";
  import PlaceChanges from "./PlaceChanges.svelte";

  const props: ComponentProps<typeof PlaceChanges> = $props();
</script>

<PlaceChanges {...props} />
