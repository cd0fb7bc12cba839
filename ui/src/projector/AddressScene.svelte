<!-- @component The QR code for phones, large enough to scan from a seat. -->
<script lang="ts">
  import { shortAddress } from "../hall/address";
  import QrCode from "../hall/QrCode.svelte";
  import type { Serving } from "../lib/bindings";
  import { t } from "../lib/words";
  import Slide from "./Slide.svelte";

  const { event, serving }: { event: string; serving: Serving } = $props();
</script>

<Slide title={t("projector-follow")} subtitle={event} serving={null}>
  <div class="space">
    <div class="code"><QrCode {serving} /></div>
    <ol>
      <li>{t("projector-step-network")}</li>
      <li>{t("projector-step-scan")} <strong>{shortAddress(serving)}</strong></li>
      <li>{t("projector-step-team")}</li>
    </ol>
  </div>
</Slide>

<style>
  .space {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 5em;
    container-type: size;
  }

  .code {
    height: min(100cqh, 48cqw);
  }

  ol {
    display: grid;
    gap: 0.9em;
    padding-left: 1.4em;
    font-size: 5.4em;
    font-weight: 500;
  }

  strong,
  li::marker {
    color: var(--accent);
    font-weight: 700;
  }
</style>
