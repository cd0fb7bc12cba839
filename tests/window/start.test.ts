import assert from "node:assert/strict";
import { existsSync, readFileSync, truncateSync } from "node:fs";
import { test } from "node:test";
import { sandbox } from "./harness";
import { Event } from "./harness/event";

test("a new tournament is one form away, and is offered at the next start", async (t) => {
  const box = await sandbox(t);
  let app = await box.launch();
  await app.checkAccessibility();

  await app.click("Ny turnering");
  await app.fill("Plats", "Uppsala");
  await app.fill("Datum", "2026-02-30\t");
  await app.see("Skriv datumet som år-månad-dag");
  await app.fill("Datum", "20261213");
  await app.click("Allmänna chockregler");
  await app.click("Skapa");
  await app.find("dialog .body > [role=alert]");
  assert.equal(await app.valueOf("Plats"), "Uppsala");
  await app.checkAccessibility();

  await app.fill("Namn", "KM 2026/27 <b>\n");
  await app.see("KM 2026/27 <b> 0 lag · 13 december 2026 · Uppsala", "header");
  await app.see("Lägg till lag", "#next-step");
  await app.find("nav [data-screen=teams][aria-current]");
  assert.match(box.chock("set", box.path("Chock/KM 2026 27 b.chock")), /rules.target +3/);

  await app.quit();
  app = await box.launch();
  await app.see("Senast öppnad KM 2026/27 <b>");
  await app.checkAccessibility();
  await app.press("Enter");
  await app.see("Lägg till lag", "#next-step");

  await app.press("Ctrl+W");
  await app.click("Prova exemplet");
  await app.see("Rond 4", "main h1");
});

test("a damaged file is refused, left as it is, and restored from a backup", async (t) => {
  const box = await sandbox(t);
  const file = box.example();
  truncateSync(file, 5000);
  const damaged = readFileSync(file);
  const app = await box.launch();

  await app.click("Öppna…");
  await app.answerFileDialog("Öppna en turnering", file);
  await app.see(/Filen går inte att öppna.*Rond 4 lottad.*Rond 1 lottad/, "dialog");
  await app.checkAccessibility();
  assert.deepEqual(readFileSync(file), damaged);

  await app.click("Återställ: Rond 3 lottad");
  await app.see("måste föras in igen", "dialog");
  await app.click("Återställ säkerhetskopian");
  await app.see("Rond 3 av 7", "header");
  await app.see("Filen som ersattes finns kvar");
  const kept = /finns kvar som (\S+\.chock)/.exec((await app.texts(".toasts")).join())?.[1];
  assert(kept && existsSync(kept));
  assert.deepEqual(readFileSync(kept), damaged);
});

test("a restore says what will go, and a damaged backup is marked and not offered", async (t) => {
  const box = await sandbox(t);
  const event = new Event(box, 6, "--system", "round-robin");
  for (let round = 1; round <= 3; round++) event.playRound();
  truncateSync(JSON.parse(event.run("backups", "--json")).backups[0].path, 5000);
  const app = await box.launch(event.file);
  await app.go("settings");
  await app.click("Säkerhetskopior");
  await app.see(/Test Rond 3 lottad .* Skadad Test Rond 2 lottad .* Återställ/, "main table");
  await app.checkAccessibility();

  await app.click("Återställ: Rond 2 lottad");
  await app.see("och försvinner: 6 resultat Lottningen av rond 3", "dialog");
  await app.checkAccessibility();
  await app.press("Enter");
  await app.gone("dialog");
  assert.equal(JSON.parse(event.run("pairings", "--json")).round, 3);

  await app.doubleClick("Återställ: Rond 2 lottad");
  await app.click("Återställ säkerhetskopian");
  await app.see("Rond 2 av 5", "header");
  await app.go("history");
  await app.see("En säkerhetskopia från rond 2 återställdes, och 6 resultat försvann");
});
