<script lang="ts">
  import Select from "../components/Select.svelte";
  import { t } from "../lib/words";

  interface Props {
    byGames: boolean;
    error?: string;
    onchange?: (byGames: boolean) => void;
  }

  let { byGames = $bindable(), error, onchange }: Props = $props();
</script>

<Select
  label={t("new-form")}
  bind:value={byGames}
  {error}
  {onchange}
  options={[
    { value: false, label: t("new-form-target") },
    { value: true, label: t("new-form-games") },
  ]}
/>
