<!-- @component A setting that is on or off. -->
<script lang="ts">
  import InlineError from "../components/InlineError.svelte";
  import Switch from "../components/Switch.svelte";
  import type { Settings } from "../lib/bindings";
  import { Editor } from "./editor.svelte";

  interface Props {
    settings: Settings;
    field: {
      [Field in keyof Settings]: Settings[Field] extends boolean ? Field : never;
    }[keyof Settings];
    label: string;
    hint: string;
  }

  const { settings, field, label, hint }: Props = $props();
  const editor = new Editor();
</script>

<Switch {label} {hint} checked={settings[field]} onchange={(on) => editor.set(field, on)} />
<InlineError message={editor.errors[field]} />
