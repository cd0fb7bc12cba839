<!-- @component A text that fills the space, in smaller type the longer it is. -->
<script lang="ts">
  const { text }: { text: string } = $props();
</script>

<div><p style:--root={Math.sqrt(text.length)}>{text}</p></div>

<style>
  div {
    display: grid;
    flex: 1;
    place-items: center;
    padding: 0 5em;
  }

  p {
    font-size: min(18em, 92em / var(--root));
    font-weight: 700;
    letter-spacing: -0.025em;
    line-height: 1.12;
    overflow-wrap: anywhere;
    text-align: center;
  }
</style>
