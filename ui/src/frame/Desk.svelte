<!-- @component The main window: the Start screen or an open tournament, and what both listen for. -->
<script lang="ts">
  import { call } from "../lib/backend";
  import type { MenuAction } from "../lib/bindings";
  import { dialogIsOpen } from "../lib/dialogs";
  import { go } from "../lib/navigation.svelte";
  import { shell } from "../lib/shell.svelte";
  import { runShortcut, useShortcuts } from "../lib/shortcuts.svelte";
  import { onSignal } from "../lib/signals";
  import { toast } from "../lib/toasts.svelte";
  import { isTyping } from "../lib/typing";
  import { t } from "../lib/words";
  import RefusedDialog from "../start/RefusedDialog.svelte";
  import StartScreen from "../start/StartScreen.svelte";
  import { actions } from "./actions";
  import FaultDialog from "./FaultDialog.svelte";
  import Frame from "./Frame.svelte";
  import Toasts from "./Toasts.svelte";

  let faultLog = $state<string>();
  const isOpen = (): boolean => shell.file !== null;
  const undoesTournament = (): boolean => !isTyping();

  useShortcuts(
    () => t("shortcuts-everywhere"),
    () => [
      { keys: "Mod+Z", label: t("menu-undo"), run: actions.undo, when: undoesTournament },
      { keys: "Mod+Shift+Z", label: t("menu-redo"), run: actions.redo, when: undoesTournament },
      { keys: "Mod+Y", run: actions.redo, when: undoesTournament },
      { keys: "Mod+P", label: t("shortcuts-print"), run: actions.print },
      { keys: "Mod+N", label: t("start-new"), run: actions.new },
      { keys: "Mod+O", label: t("file-open"), run: actions.open },
      { keys: "Mod+Shift+S", label: t("file-save-copy"), run: actions["save-copy"], when: isOpen },
      { keys: "Mod+W", label: t("menu-close"), run: actions.close, when: isOpen },
      { keys: "Mod+,", run: actions.settings },
      { keys: "Mod + -", label: t("shortcuts-zoom") },
      { keys: "F1", label: t("menu-guide"), run: actions.guide },
      { keys: "?", label: t("menu-shortcuts"), run: actions.shortcuts },
    ],
  );

  /** Some systems give a menu its shortcut before the page sees the keys. */
  function chosen(action: MenuAction): void {
    const inText = dialogIsOpen() || isTyping();
    if ((action === "undo" || action === "redo") && inText) document.execCommand(action);
    else if (!dialogIsOpen()) actions[action]();
  }

  function dropped(list: string): void {
    if (isOpen()) go("teams", { list });
    else toast(t("start-dropped-list"), "warning");
  }

  $effect(() => onSignal("menu", chosen));
  $effect(() => onSignal("dropped", dropped));
  $effect(() => onSignal("fault", (log) => (faultLog = log)));
</script>

<svelte:window onkeydown={runShortcut} />

{#if shell.file}
  {#key shell.openings}<Frame />{/key}
{:else}
  <StartScreen />
{/if}
{#if shell.refused}
  <RefusedDialog refused={shell.refused} close={() => call("dismiss_refusal")} />
{/if}
{#if faultLog}
  <FaultDialog log={faultLog} close={() => (faultLog = undefined)} />
{/if}
<Toasts />
