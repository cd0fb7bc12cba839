/** Two age classes in one hall, which nothing may merge. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { sandbox } from "./harness";
import { holdPages, turnPage } from "./harness/on-the-wall";

const CLASSES = {
  "Åk 1-3": ["Bönderna", "Hästarna", "Kungarna"],
  "Åk 4-6": ["Damerna", "Löparna", "Tornen", "Gafflarna"],
};

test("a school event is played through to a podium for each class", async (t) => {
  const box = await sandbox(t);
  const file = box.path("school.chock");
  const rows = Object.entries(CLASSES).flatMap(([name, teams]) =>
    teams.map((team) => `${team};Alva i ${team};Birk i ${team};${name}`),
  );
  const list = box.write("teams.csv", ["Lag;Spelare 1;Spelare 2;Kategori", ...rows].join("\n"));
  box.chock("new", file, "--name", "Skolchock", "--order", "entry", "--seed", 1);
  box.chock("set", file, "--short-names", "off");
  box.chock("import", file, list);
  for (const name of Object.keys(CLASSES))
    box.chock("category", file, name, "--tag", name, "--prizes", 3);
  box.chock("format", file, "--system", "round-robin", "--classes", Object.keys(CLASSES).join());
  box.chock("pair", file);

  const app = await box.launch(file);
  for (const round of [1, 2, 3]) {
    if (round > 1) await app.click(`Lotta rond ${round}`);
    await app.see(`Rond ${round}`, "main h1");
    await app.see(/Åk 1-3.*Åk 4-6/, "main");
    const matches: { table: number; white: number; black: number }[] = JSON.parse(
      box.chock("pairings", file, "--json"),
    ).matches;
    for (const { table, white, black } of matches) {
      await app.find(`tbody.current[data-table="${table}"]`);
      await app.type(white < black ? "20" : "02");
    }
  }

  await app.click("Visa slutställningen");
  await app.see(/^Åk 1-3 Första plats Bönderna .* Åk 4-6 Första plats Damerna /, ".podium");
  assert.deepEqual(await app.texts("caption"), Object.keys(CLASSES));
  await app.click("Diagram");
  await app.see("Bönderna", "main li");
  assert.equal((await app.texts("main li")).length, 3);
  await app.click("Åk 4-6");
  await app.see("Damerna Placeringar rond för rond: 1, 1, 1", "main li");
  await app.checkAccessibility();
  await app.click("Priser");
  await app.see(/Åk 1-3 1 Bönderna.* 3 Kungarna.* Åk 4-6 1 Damerna.* 3 Tornen/, "main");

  await app.evaluate(holdPages);
  await app.go("hall");
  await app.see(
    /Åk 1-3 Bönderna.* 1 Hästarna.* 2 Kungarna.* 3 Sida 1 av 2$/,
    "[data-scene=podium]",
  );
  await app.evaluate(turnPage);
  await app.see(/Åk 4-6 Damerna.* 1 Löparna.* 2 Tornen.* 3 Sida 2 av 2$/, "[data-scene=podium]");
});
