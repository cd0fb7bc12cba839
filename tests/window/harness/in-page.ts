/** Functions that are sent to the page to run there, so each must stand alone. */
import type axe from "axe-core";

export function control(name: string, within: string): HTMLElement | undefined {
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  const kinds = "button, a, input, select, textarea, summary, [role=button], [role=tab]";
  const nameOf = (element: HTMLElement): string => {
    const label = (element as HTMLInputElement).labels?.[0] ?? element;
    return (element.getAttribute("aria-label") ?? label.textContent ?? "")
      .replace(/\s+/g, " ")
      .trim();
  };
  const usable = [...scope.querySelectorAll<HTMLElement>(kinds)].filter(
    (element) =>
      element.closest(within) &&
      element.getClientRects().length > 0 &&
      !element.matches(":disabled, [aria-disabled=true]"),
  );
  // The navigation shares words with the screens, and has `go` of its own.
  const ranked = [...usable.filter((element) => !element.closest("nav")), ...usable];
  const found =
    ranked.find((element) => nameOf(element) === name) ??
    ranked.find((element) => nameOf(element).startsWith(name));
  found?.scrollIntoView({ block: "nearest" });
  return found;
}

export async function violations(): Promise<string[]> {
  const checker = (window as unknown as { axe: typeof axe }).axe;
  const root = document.documentElement.dataset;
  const chosen = root.theme;
  const standards = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  const found: string[] = [];
  // Only the colours differ between the themes.
  for (const [theme, runOnly] of Object.entries({ light: standards, dark: ["cat.color"] })) {
    root.theme = theme;
    const rules = { "color-contrast-enhanced": { enabled: false } };
    const results = await checker.run(document, {
      runOnly,
      rules,
      resultTypes: ["violations"],
      preload: false,
    });
    for (const { id, nodes } of results.violations) {
      found.push(...nodes.map((node) => `${theme}, ${id}: ${node.html} ${node.failureSummary}`));
    }
  }
  root.theme = chosen;
  return found;
}

/** Resolves when what the page holds now has reached the screen. */
export async function painted(): Promise<void> {
  await document.fonts.ready;
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
}

/** Keeps all keys from the page, or lets them in again. */
export function ignoreKeys(ignore: boolean): void {
  const page = window as { deafness?: AbortController };
  page.deafness?.abort();
  if (!ignore) return;
  const { signal } = (page.deafness = new AbortController());
  const swallow = (event: Event): void => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  addEventListener("keydown", swallow, { capture: true, signal });
}

/** Whether the app has done all that it can do by itself, and has drawn it. */
export function isIdle(): boolean {
  type Call = { name: string; args?: { path?: string } };
  // These last until the test has answered a file dialog, or a printer has answered.
  const waitsForOthers = ({ name, args }: Call): boolean =>
    /^(choose|pick|save|print|view)_|^(find_printers|continue_in_copy|add_club_folder)$/.test(
      name,
    ) ||
    (name === "open_tournament" && !args?.path);
  const { callsUnderWay } = window as { callsUnderWay?: Set<Call> };
  return callsUnderWay !== undefined && [...callsUnderWay].every(waitsForOthers);
}
