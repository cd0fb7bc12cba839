<!-- @component Lists that are dealt into columns and pages, which turn by themselves. -->
<script lang="ts" generics="Item">
  import type { ComponentProps } from "svelte";
  import Columns from "./Columns.svelte";
  import Pages from "./Pages.svelte";
  import { layOut } from "./paging";

  interface Props extends Omit<ComponentProps<typeof Columns<Item>>, "page"> {
    lists: Item[][];
    /** The most columns on a page. */
    across: number;
  }

  const { lists, across, ...snippets }: Props = $props();
</script>

<Pages pages={layOut(lists, across)}>
  {#snippet show(page)}<Columns {page} {...snippets} />{/snippet}
</Pages>
