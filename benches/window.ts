/**
 * How soon the real window is usable, and how soon it shows a result as saved.
 * Usage: CHOCK_BIN_DIR=target/release npx tsx benches/window.ts [TEAMS...]
 */
import { existsSync } from "node:fs";
import { sandbox, type App, type Sandbox } from "../tests/window/harness";

const ROUNDS_PLAYED = 6;
const LAUNCHES = 5;
const RESULTS = 30;
const SCORES = ["2-0", "1-2", "2-1", "0-2", "2-2", "2-0", "1-2"];

/** A Swiss with some rounds played and the next one paired. */
function tournament(box: Sandbox, teams: number): string {
  const file = box.path("bench.chock");
  const rows = Array.from({ length: teams }, (_, n) => `Lag ${n},Alva ${n},Birk ${n}`);
  box.chock("new", file, "--name", "Benchmark", "--rounds", 9, "--seed", 1);
  box.chock(
    "import",
    file,
    box.write("teams.csv", ["Lag,Spelare 1,Spelare 2", ...rows].join("\n")),
  );
  for (let round = 1; round <= ROUNDS_PLAYED; round++) {
    box.chock("pair", file);
    const score = (table: number): string => `${table + 1}=${SCORES[(table * round) % 7]}`;
    box.chock("result", file, ...Array.from({ length: teams / 2 }, (_, table) => score(table)));
  }
  box.chock("pair", file);
  return file;
}

/** Milliseconds from the second key until the frame that shows the result as saved is drawn. */
async function enterResult(app: App): Promise<number> {
  await app.type("2");
  await app.evaluate(() => {
    const measured = new Promise<number>((resolve) => {
      let pressed = 0;
      addEventListener("keydown", () => (pressed = performance.now()), {
        capture: true,
        once: true,
      });
      const count = document.querySelector("#round-status .badge") as Element;
      new MutationObserver((_, observer) => {
        observer.disconnect();
        // A timer set in an animation frame fires once that frame has been laid out and painted.
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - pressed)));
      }).observe(count, { characterData: true, childList: true, subtree: true });
    });
    Object.assign(window, { measured });
  });
  await app.type("1");
  return app.evaluate(() => (window as unknown as { measured: Promise<number> }).measured);
}

function summary(times: number[]): string {
  const sorted = times.toSorted((a, b) => a - b).map(Math.round);
  return `median ${sorted[sorted.length >> 1]} ms, slowest ${sorted.at(-1)} ms`;
}

async function measure(teams: number): Promise<void> {
  const cleanUps: (() => unknown)[] = [];
  const box = await sandbox({ after: (cleanUp) => void cleanUps.push(cleanUp as () => unknown) });
  // Draws as the app does by itself with no graphics card, which it leaves off under a web driver.
  if (!existsSync("/dev/dri")) box.env.WEBKIT_DISABLE_COMPOSITING_MODE = "1";
  try {
    const file = tournament(box, teams);
    const [launches, results]: [number[], number[]] = [[], []];
    for (let launch = 1; launch <= LAUNCHES; launch++) {
      const app = await box.launch(file);
      await app.find("td [data-entry]");
      launches.push(Date.now() - app.startedAt);
      while (launch === LAUNCHES && results.length < RESULTS) results.push(await enterResult(app));
      await app.quit();
    }
    console.log(`${teams} teams: usable after ${summary(launches)}; a result ${summary(results)}`);
  } finally {
    for (const cleanUp of cleanUps) await cleanUp();
  }
}

const sizes = process.argv.slice(2).map(Number);
for (const teams of sizes.length > 0 ? sizes : [64, 640]) await measure(teams);
