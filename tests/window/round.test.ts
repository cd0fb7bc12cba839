/** The Round screen and the match beside it. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { sandbox, until, type Sandbox } from "./harness";

interface Game {
  white: number;
  black: number;
  result: string;
}

/** A Swiss with "Lag 1" and so on, and round 1 paired. */
function paired(box: Sandbox, teams: number, ...options: string[]): string {
  const file = box.path("event.chock");
  const rows = Array.from({ length: teams }, (_, n) => `Lag ${n + 1},Alva ${n + 1},Birk ${n + 1}`);
  box.chock(
    "new",
    file,
    "--name",
    "Prov",
    "--order",
    "entry",
    "--initial-colour",
    "white",
    ...options,
  );
  box.chock(
    "import",
    file,
    box.write("teams.csv", ["Lag,Spelare 1,Spelare 2", ...rows].join("\n")),
  );
  box.chock("pair", file);
  return file;
}

function games(box: Sandbox, file: string, ...options: string[]): Game[] {
  return JSON.parse(box.chock("pairings", file, "--json", ...options)).matches;
}

async function saved(box: Sandbox, file: string, wanted: string[]): Promise<void> {
  await until("the results on disk", () => {
    assert.deepEqual(
      games(box, file).map((game) => game.result),
      wanted,
    );
    return true;
  });
}

test("16 tables take two keys each in order, and at most six out of order", async (t) => {
  const box = await sandbox(t);
  const file = paired(box, 32);
  const app = await box.launch(file);
  await app.see("16 av 16 bord kvar");
  await app.evaluate(() => {
    const count = (): number => (window.name = `${Number(window.name) + 1}`).length;
    addEventListener("keyup", (event) => event.key !== "Shift" && count(), true);
  });
  const keysPressed = (): Promise<number> =>
    app.evaluate(() => {
      const keys = Number(window.name);
      window.name = "";
      return keys;
    });
  const scores = "2-0 1-2 2-2 2-1 0-2 ".repeat(4).split(" ").slice(0, 16);
  const digits = scores.map((score) => score.replace("-", ""));

  // All at once, faster than any result can be saved.
  await app.type(digits.join(""));
  await app.see("Alla bord är klara");
  await saved(box, file, scores);
  assert.equal(await keysPressed(), 32);

  await app.press("Ctrl+Enter");
  await app.see("Rond 2", "h1");
  await keysPressed();
  for (const table of [11, 3, 16, 1, 9, 14, 6, 12, 2, 15, 8, 4, 13, 7, 10, 5]) {
    await app.type(`/${table}\n${digits[table - 1]}`);
    await app.see(`bord ${table}:`, "#round-status");
    assert((await keysPressed()) <= 6);
  }
  await app.see("Alla bord är klara");
  await saved(box, file, scores);
});

test("the row says how its text was read, and why it was not saved", async (t) => {
  const box = await sandbox(t);
  const file = paired(box, 4);
  const app = await box.launch(file);

  await app.type("2-1 fs\n");
  await app.find("[data-table='1'] [data-entry][aria-invalid=true]");
  await app.see("2–1 är redan sparat", "#entry-reading");
  await app.checkAccessibility();
  await app.press("Escape");

  await app.type("40");
  await app.see("En match till 2 kan inte sluta 4–0", "#entry-reading");
  await app.press("Escape");
  await app.type("10 fv");
  await app.see("Tiden gick ut för Lag 4. Lag 2 vinner med 2–1.", "#entry-reading");
  await app.type("\n/9\n");
  await app.see("Inget bord passar");
  await app.press("Escape");

  // A result that came in from elsewhere meanwhile is not lost.
  await app.type("/1\n02");
  await app.see("ersätter 2–1", "#entry-reading");
  box.chock("result", file, "1=2-2");
  await app.see("ersätter 2–2", "#entry-reading");
  await app.type("\n");
  await app.see("har just fått ett annat resultat", "#entry-reading");
  await app.type("\n");
  await saved(box, file, ["0-2", "1-0 fw"]);
});

test("a match is recorded board by board, corrected, and ruled on", async (t) => {
  const box = await sandbox(t);
  const file = paired(box, 4, "--rules", "chock");
  const app = await box.launch(file);
  await app.see("2 av 2 bord kvar");
  await app.type("m");
  await app.click("Matt: Lag 1 vann på bräde 1");
  await app.click("Spara partiet");
  await app.see("Spelarna i Lag 3 får byta plats. Klockorna ställs inte om.", "#match");
  await app.click("Rätta: Parti 1");
  await app.click("Uppgivet: Lag 3 vann på bräde 2");
  await app.checkAccessibility();
  await app.click("Spara partiet");
  await saved(box, file, ["w1m+b2r", ""]);

  await app.click("Varför?");
  await app.see("Båda lagen har 0 poäng", "#match");
  await app.click("Domslut");
  await app.choose("Vilket lag gjorde fel?", "Lag 3");
  await app.see("Lag 3 väljer Ger upp partiet Lag 1 väljer En minut mer för motspelaren", "#match");
  await app.checkAccessibility();
  await app.click("Ger upp partiet");
  await app.see("Feldrag, Lag 3 på bräde 1. Ger upp partiet.", "#match");
  await app.choose("Vilket lag gjorde fel?", "Lag 1");
  await app.click("…och tiden tar slut");
  await app.see("Tiden gick ut för Lag 1. Lag 3 vinner med 3–2.", "#match");
  await app.click("Partier");
  await app.see("Parti 3", "#match");
  assert.deepEqual(await app.texts("#match li .figures"), ["1–1", "2–1", "2–3"]);

  await app.type("/2\n");
  await app.click("Walkover till svart");
  await saved(box, file, ["w1m+b2r wr fw1", "wo:b"]);
});

test("a round is changed by hand, and an earlier result corrected", async (t) => {
  const box = await sandbox(t);
  const file = paired(box, 5);
  box.chock("result", file, "1=2-0", "2=0-2");
  box.chock("pair", file, "--manual", "1-2,5-3,4");
  box.chock("add", file, "Sena laget", "Ada", "Bo");
  const app = await box.launch(file);
  const pairs = (): number[][] => games(box, file).map(({ white, black }) => [white, black]);

  await app.click("Lägg till en match");
  await app.click("Lägg till");
  await app.see("Sena laget", '[data-table="3"]');

  await app.click("Ändra ronden");
  await app.click("Byt plats på två lag");
  await app.choose("Lag", "Lag 2");
  await app.choose("Byter plats med", "Lag 3");
  await app.click("Byt");
  await app.see("Lag 1 och Lag 3 möttes redan i rond 1", "dialog");
  await app.checkAccessibility();
  await app.click("Tillåt ändå");
  await app.gone("dialog");
  assert.deepEqual(pairs(), [
    [1, 3],
    [5, 2],
    [4, 6],
  ]);

  await app.type("10");
  await app.see("Matchen pågår", "#entry-reading");
  await app.click("Föregående rond");
  await app.see("”1-0” på bord 1 sparades inte");
  await app.see("Det här är en tidigare rond");
  await app.type("02\n");
  await app.see(/Lag 3 från \d till 1/, "#place-changes");
  await app.checkAccessibility();
  assert.deepEqual(pairs(), [
    [1, 3],
    [5, 2],
    [4, 6],
  ]);

  await app.click("Nästa rond");
  await app.see("Rond 2", "h1");
  await app.click("Ändra ronden");
  await app.click("Ta tillbaka rond 2");
  await app.see("Lotta rond 2", "#next-step");
});
