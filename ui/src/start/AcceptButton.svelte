<!-- @component Takes a file that was changed outside the program to be right, and opens it. -->
<script lang="ts">
  import Button from "../components/Button.svelte";
  import { callOrToast } from "../lib/backend";
  import { t } from "../lib/words";

  const { file, size }: { file: string; size?: "small" } = $props();
</script>

<Button {size} onclick={() => callOrToast("accept_file", { file })}>
  {t("refused-accept")}
</Button>
