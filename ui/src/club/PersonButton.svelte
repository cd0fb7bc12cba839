<!-- @component A name in a table, which opens the person's page. The arrow keys go between them. -->
<script lang="ts">
  interface Props {
    name: string;
    detail?: string | null;
    /** The row's index. Tab stops only at the first row. */
    index: number;
    onclick: () => void;
  }

  const { name, detail, index, onclick }: Props = $props();
</script>

<button
  type="button"
  class="name-button truncate bold"
  title={name}
  data-team={index}
  tabindex={index === 0 ? 0 : -1}
  {onclick}
>
  {name}
  {#if detail}<span class="muted small">{detail}</span>{/if}
</button>

<style>
  span {
    margin-left: var(--space-1);
    font-weight: 400;
  }
</style>
