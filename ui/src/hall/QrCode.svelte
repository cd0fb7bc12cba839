<!-- @component An address as a QR code, as high as its parent. -->
<script lang="ts">
  import type { Serving } from "../lib/bindings";
  import { t } from "../lib/words";

  const { serving }: { serving: Pick<Serving, "url" | "qr_code"> } = $props();
</script>

<img
  src="data:image/svg+xml,{encodeURIComponent(serving.qr_code)}"
  alt={t("hall-qr-code", { url: serving.url })}
/>

<style>
  img {
    display: block;
    height: 100%;
    border-radius: 4%;
    aspect-ratio: 1;
  }
</style>
