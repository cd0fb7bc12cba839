<!-- @component The result picture as it will be posted, with its text beside it. -->
<script lang="ts">
  import Copy from "@lucide/svelte/icons/copy";
  import Button from "../components/Button.svelte";
  import type { PicturePreview } from "../lib/bindings";
  import { t } from "../lib/words";
  import WholeNamesSwitch from "../settings/WholeNamesSwitch.svelte";
  import { copyText } from "./picture";

  const { picture, saveText }: { picture: PicturePreview; saveText: () => void } = $props();
</script>

<div class="post grid gap-4">
  <div class="frame row"><img src={picture.url} alt={picture.words} /></div>
  <section class="card stack padded">
    <h2>{t("print-text")}</h2>
    <textarea class="input" readonly aria-label={t("print-text")} value={picture.text}></textarea>
    <WholeNamesSwitch />
    <div class="row wrap">
      <Button icon={Copy} onclick={() => copyText(picture.text)}>{t("print-copy-text")}</Button>
      <Button variant="ghost" onclick={saveText}>{t("picture-save-text")}</Button>
    </div>
  </section>
</div>

<style>
  .post {
    grid-template: 100cqh / minmax(0, 3fr) minmax(0, 2fr);
    width: min(100cqw, 180cqh);
  }
  .frame {
    justify-content: center;
  }
  img {
    max-width: 100%;
    max-height: 100cqh;
    box-shadow: 0 1px 4px rgb(0 0 0 / 25%);
  }
  section {
    align-self: center;
    height: min(100%, 440px);
  }
  textarea {
    flex: 1;
    min-height: 0;
    padding-block: var(--space-2);
    resize: none;
  }
</style>
