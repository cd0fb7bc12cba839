/** The sheets as the Print screen offers them. */
import Award from "@lucide/svelte/icons/award";
import BookOpen from "@lucide/svelte/icons/book-open";
import CalendarDays from "@lucide/svelte/icons/calendar-days";
import Coins from "@lucide/svelte/icons/coins";
import Grid from "@lucide/svelte/icons/grid-3x3";
import Image from "@lucide/svelte/icons/image";
import ListChecks from "@lucide/svelte/icons/list-checks";
import ListOrdered from "@lucide/svelte/icons/list-ordered";
import Mail from "@lucide/svelte/icons/mail";
import Network from "@lucide/svelte/icons/network";
import Scissors from "@lucide/svelte/icons/scissors";
import Swords from "@lucide/svelte/icons/swords";
import Trophy from "@lucide/svelte/icons/trophy";
import Alphabetical from "@lucide/svelte/icons/arrow-down-a-z";
import type { Icon } from "../components/icon";
import type { Export, Sheet } from "../lib/bindings";

/** What the Print screen lists. */
export type Printable = Sheet | "picture";

interface SheetInfo {
  icon: Icon;
  /** Which rounds the sheet can be had for. */
  rounds?: "paired" | "complete";
  category?: boolean;
  variant?: "blank" | "everyone";
  /** The table that is exported from beside this sheet. */
  table: Export;
}

export const SHEETS: Record<Printable, SheetInfo> = {
  pairings: { icon: Swords, rounds: "paired", table: "results" },
  "by-name": { icon: Alphabetical, rounds: "paired", table: "results" },
  slips: { icon: Scissors, rounds: "paired", variant: "blank", table: "results" },
  standings: { icon: ListOrdered, rounds: "complete", category: true, table: "standings" },
  crosstable: { icon: Grid, rounds: "complete", table: "crosstable" },
  teams: { icon: ListChecks, table: "teams" },
  schedule: { icon: CalendarDays, table: "results" },
  bracket: { icon: Network, rounds: "paired", table: "results" },
  prizes: { icon: Trophy, rounds: "complete", category: true, table: "standings" },
  diplomas: {
    icon: Award,
    rounds: "complete",
    category: true,
    variant: "everyone",
    table: "standings",
  },
  picture: { icon: Image, rounds: "complete", category: true, table: "standings" },
  rules: { icon: BookOpen, table: "teams" },
  invitation: { icon: Mail, table: "teams" },
  fees: { icon: Coins, table: "teams" },
};

export function isPrintable(name: string | undefined): name is Printable {
  return name !== undefined && Object.hasOwn(SHEETS, name);
}
