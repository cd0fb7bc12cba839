<!-- @component How to pay the fee: the number in text, and a QR code. -->
<script lang="ts">
  import { call } from "../lib/backend";
  import type { Swish } from "../lib/bindings";
  import { live } from "../lib/query.svelte";
  import Fit from "./Fit.svelte";

  const { swish }: { swish: Swish } = $props();
  const { link, number } = $derived(swish);
  const code = live(() => call("qr_code", { link }));
  const [before, after] = $derived(swish.text.split(number));
</script>

<div class="swish stack">
  {#if code.value}<img src="data:image/svg+xml,{encodeURIComponent(code.value)}" alt="" />{/if}
  <p><Fit size="4.4em">{before}<strong>{number}</strong>{after}</Fit></p>
</div>

<style>
  .swish {
    --across: center;
    flex: none;
    justify-content: center;
    gap: 2em;
    width: 46em;
    margin-bottom: 2em;
    padding: 2.5em;
    border-radius: 2em;
    background: var(--accent-soft);
    font-weight: 600;
  }

  img {
    width: 100%;
    border-radius: 4%;
    aspect-ratio: 1;
  }

  p {
    height: 19em;
  }

  strong {
    display: block;
    color: var(--accent);
    font-size: 1.25em;
    font-weight: 800;
    white-space: nowrap;
  }
</style>
