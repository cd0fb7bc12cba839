<!-- @component A scene's heading, with the way in for phones, above its content. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { shortAddress } from "../hall/address";
  import QrCode from "../hall/QrCode.svelte";
  import type { Serving } from "../lib/bindings";
  import { t } from "../lib/words";
  import { widthOf } from "./width";

  interface Props {
    title: string;
    subtitle: string;
    serving: Serving | null;
    children: Snippet;
  }

  const { title, subtitle, serving, children }: Props = $props();
</script>

<div class={["top", { serving }]}>
  <div class="titles">
    <p class="truncate">{subtitle}</p>
    <h2 class="truncate" style:--width={widthOf(title)}>{title}</h2>
  </div>
  {#if serving}
    <p class="invitation">{t("projector-follow")}<br /><strong>{shortAddress(serving)}</strong></p>
    <QrCode {serving} />
  {/if}
</div>
<div class="content">{@render children()}</div>

<style>
  .top {
    display: flex;
    align-items: center;
    gap: 2em;
    height: 15em;
    padding: 1em 4em;
    background: var(--rail);
    color: var(--rail-text);
  }

  .serving {
    height: 18em;
    padding-right: 2em;
  }

  .titles {
    flex: 1;
    container-type: inline-size;
  }

  p {
    font-size: 3em;
    font-weight: 500;
  }

  h2 {
    color: var(--team-white);
    font-size: clamp(4em, 100cqw / var(--width), 8em);
    font-weight: 700;
    letter-spacing: -0.025em;
  }

  .invitation {
    text-align: right;
  }

  strong {
    color: var(--rail-accent);
  }

  .content {
    display: flex;
    flex: 1;
    flex-direction: column;
    padding: 1.5em 3em 2.5em;
  }
</style>
