<!-- @component The sheets to choose from. One that does not apply can be chosen too, to learn why. -->
<script lang="ts">
  import Award from "@lucide/svelte/icons/award";
  import BookOpen from "@lucide/svelte/icons/book-open";
  import CalendarDays from "@lucide/svelte/icons/calendar-days";
  import Grid from "@lucide/svelte/icons/grid-3x3";
  import ListChecks from "@lucide/svelte/icons/list-checks";
  import ListOrdered from "@lucide/svelte/icons/list-ordered";
  import Network from "@lucide/svelte/icons/network";
  import Scissors from "@lucide/svelte/icons/scissors";
  import Swords from "@lucide/svelte/icons/swords";
  import Trophy from "@lucide/svelte/icons/trophy";
  import Alphabetical from "@lucide/svelte/icons/arrow-down-a-z";
  import type { Icon } from "../components/icon";
  import type { Sheet, SheetChoice } from "../lib/bindings";
  import { t } from "../lib/words";

  interface Props {
    choices: SheetChoice[];
    chosen: Sheet;
    onchange: (sheet: Sheet) => void;
  }

  const { choices, chosen, onchange }: Props = $props();
  const icons: Record<Sheet, Icon> = {
    pairings: Swords,
    "by-name": Alphabetical,
    slips: Scissors,
    standings: ListOrdered,
    crosstable: Grid,
    teams: ListChecks,
    schedule: CalendarDays,
    bracket: Network,
    prizes: Trophy,
    diplomas: Award,
    rules: BookOpen,
  };
</script>

<div class="sheets card" role="radiogroup" aria-label={t("print-sheets")}>
  {#each choices as { sheet, applies } (sheet)}
    {const Glyph = $derived(icons[sheet])}
    <label class={["row", { chosen: sheet === chosen, muted: !applies }]}>
      <input
        type="radio"
        name="sheet"
        checked={sheet === chosen}
        onchange={() => onchange(sheet)}
      />
      <Glyph size={16} />
      <span class="grow truncate">{t(`sheet-${sheet}`)}</span>
      {#if !applies}
        <span aria-hidden="true">–</span><span class="visually-hidden">{t("print-not-now")}</span>
      {/if}
    </label>
  {/each}
</div>

<style>
  .sheets {
    padding: var(--space-1);
  }
  label {
    position: relative;
    min-height: var(--control);
    padding: 0 var(--space-2);
    border-radius: var(--radius);
  }
  label:hover {
    background: var(--surface-hover);
  }
  label.chosen {
    background: var(--accent-soft);
    color: var(--accent);
    font-weight: 600;
  }
  label:has(:focus-visible) {
    outline: 2px solid var(--accent);
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    opacity: 0;
    cursor: pointer;
  }
</style>
