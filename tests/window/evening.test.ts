/** A whole evening in the real window, from an empty start to the printed sheet. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { sandbox } from "./harness";

const TEAMS = [
  "Tornen",
  "Lussekatterna",
  "Gafflarna",
  "Bönderna",
  "Löparna",
  "Tärnorna",
  "Tidsnöd",
];

test("seven teams play three rounds, across an undo and a restart", async (t) => {
  const box = await sandbox(t);
  const file = box.path("Chock/Luciachock.chock");
  let app = await box.launch();
  await app.click("Ny turnering");
  await app.fill("Namn", "Luciachock\n");
  await app.see("Inga lag ännu");
  await app.type(TEAMS.map((team) => `${team}: Åsa ${team} & Örjan ${team}\n`).join(""));
  await app.see("7 lag", "header");

  await app.click("Lotta rond 1");
  await app.click("Schweizer");
  await app.fill("Antal ronder", "3\n");

  // The lots are drawn anew each time, so the test keeps its own account of the points.
  const points = new Map(TEAMS.map((team) => [team, 0]));
  async function account(round: number, worth: [number, number][]): Promise<void> {
    await app.see(`Rond ${round}`, "main h1");
    const names = await app.texts("tbody .team .name");
    assert.deepEqual(names.toSorted(), TEAMS.toSorted());
    [...worth.flat(), 2].forEach((won, seat) => {
      const team = names[seat] ?? "";
      points.set(team, (points.get(team) ?? 0) + won);
    });
  }

  // A 1-1 game on the drawing of the table, a 2-0 game, and a plain score.
  await account(1, [
    [2, 0],
    [0, 2],
    [1, 1],
  ]);
  const [white, black] = await app.texts("tbody .team .name");
  await app.type("m");
  await app.click(`Matt: ${white} vann på bräde 1`);
  await app.click(`Matt: ${black} vann på bräde 2`);
  await app.click("Spara partiet");
  await app.see("Spelarna i båda lagen får byta plats", "#match");
  await app.click(`Uppgivet: ${white} vann på bräde 2`);
  await app.click("Spara partiet");
  await app.see(`${white} vinner med 2–1`, "#match");
  await app.click("Stäng matchen");
  await app.type("/2\ns1+s2\n22");
  await app.see("Alla bord är klara");
  await app.click("Lotta rond 2");

  // A flag, a flag in each team, and a walkover.
  await account(2, [
    [0, 2],
    [1, 1],
    [2, 0],
  ]);
  await app.type("10 fv\nfv1+fs2\nwo:v\n");
  await app.see("Alla bord är klara");
  assert.deepEqual(await app.texts("tbody .ending"), [
    "Tiden ute för vit",
    "Tiden ute för båda",
    "Walkover till vit",
  ]);
  await app.click("Lotta rond 3");

  // The last result is entered the wrong way round, and undone.
  await account(3, [
    [2, 0],
    [0, 2],
    [0, 2],
  ]);
  await app.type("201221");
  await app.see("Alla bord är klara");
  await app.press("Ctrl+Z");
  await app.see("Bord 3 saknar resultat");

  await app.quit();
  app = await box.launch(file);
  await app.see("1 av 3 bord kvar");
  await app.press("Ctrl+Shift+Z");
  await app.see("Alla bord är klara");
  await app.press("Ctrl+Z");
  await app.see("1 av 3 bord kvar");
  await app.type("12");
  await app.click("Visa slutställningen");
  await app.see("Slutställning", "main");

  const wanted = [...points.values()].sort((a, b) => b - a);
  const ranked = await app.texts("main tbody .team .name");
  assert.deepEqual(
    ranked.map((team) => points.get(team)),
    wanted,
  );
  assert.deepEqual(await app.texts("main tbody .score"), wanted.map(String));

  await app.go("round");
  await app.see("Rond 3", "main h1");
  await app.press("Ctrl+P");
  await app.click("Spara som PDF");
  await app.answerFileDialog("Spara som PDF", box.path("lottning.pdf"));
  await app.see("Sparat som");
  const sheet = box.run("pdftotext", box.path("lottning.pdf"), "-");
  for (const team of TEAMS) assert(sheet.includes(`Åsa ${team} & Örjan ${team}`), sheet);
});
