<!-- @component What every window has: the language, the theme and an error boundary around its content. -->
<script lang="ts">
  import type { Component } from "svelte";
  import { MediaQuery } from "svelte/reactivity";
  import { shell } from "../lib/shell.svelte";
  import { isTextField } from "../lib/shortcuts.svelte";
  import Boundary from "./Boundary.svelte";

  const { content: Content }: { content: Component } = $props();
  const systemIsDark = new MediaQuery("prefers-color-scheme: dark");

  $effect.pre(() => {
    const { theme } = shell.preferences;
    const system = systemIsDark.current ? "dark" : "light";
    document.documentElement.dataset.theme = theme === "system" ? system : theme;
    document.documentElement.lang = shell.language;
  });

  /** The webview's own menu offers Back and Reload, so it is kept for text only. */
  function limitMenu(event: MouseEvent): void {
    if (!isTextField(event.target) && getSelection()?.isCollapsed) event.preventDefault();
  }
</script>

<svelte:window oncontextmenu={limitMenu} />
<Boundary><Content /></Boundary>
