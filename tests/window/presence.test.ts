/** Teams that come late, never come, miss a round and leave, as Teams and Standings show them. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { sandbox, until } from "./harness";
import { Event } from "./harness/event";

function seated(event: Event): number[] {
  const { matches, byes } = event.pairings();
  return [...matches.flatMap(({ white, black }) => [white, black]), ...byes].sort();
}

test("an untidy check-in holds through a round that is taken back", async (t) => {
  const box = await sandbox(t);
  const event = new Event(box, 8, "--rounds", 3);
  event.run("check-in", 1, 2, 3, 4, 5);
  event.run("withdraw", 8);
  const app = await box.launch(event.file);
  await app.click("Lotta rond 1");
  await app.see("Välj spelform för 5 lag", "dialog");
  await app.click("Lotta alla");
  await app.see("Välj spelform för 7 lag", "dialog");
  await app.click("Bara incheckade");
  await app.see("Välj spelform för 5 lag", "dialog");
  await app.click("Lotta rond 1");
  await app.see("Rond 1", "main h1");

  await app.go("teams");
  await app.see(/Lag 6 Har inte kommit.*Lag 7 Har inte kommit.*Lag 8 Har utgått/, "table");
  await app.see("5 av 7 lag är här");
  await app.click("Åtgärder för Lag 6");
  await app.click("Checka in och ta med från rond 2");
  await app.see("6 av 7 lag är här");
  await app.click("Lag 7 är här");
  await app.see("7 av 7 lag är här");
  // That was the wrong team.
  await app.click("Lag 7 är här");
  await app.see("Lag 7 Har inte kommit", "table");
  await app.checkAccessibility();

  event.run("unpair");
  await app.control("Lotta rond 1");
  await app.see("6 av 7 lag är här");
  await app.see("Lag 8 Har utgått", "table");
  assert(!(await app.texts("table"))[0]?.includes("Lag 7 Har utgått"));
  await app.click("Lotta rond 1");
  await app.see("Ett lag är inte incheckat: Lag 7", "dialog");
  await app.see("Välj spelform för 6 lag", "dialog");
  await app.click("Lotta rond 1");
  await app.see("Rond 1", "main h1");
  assert.deepEqual(seated(event), [1, 2, 3, 4, 5, 6]);

  await app.go("teams");
  await app.click("Checka in alla");
  await app.see("7 av 7 lag är här");
});

test("only what can be done is offered, and an absence reads as it will score", async (t) => {
  const box = await sandbox(t);
  const event = new Event(box, 7, "--rounds", 3);
  event.run("set", "--order", "lot");
  const app = await box.launch(event.file);
  const order = async (): Promise<string> => (await app.texts("tbody th")).join();
  await app.click("Fler val för lagen");
  await app.click("Lotta startnummer");
  await app.see(/^1/, "tbody td.number");
  const drawn = await order();
  await app.click("Fler val för lagen");
  await app.click("Lotta om startnumren");
  await until("new numbers", async () => (await order()) !== drawn);

  await app.click("Åtgärder för Lag 2");
  await app.click("Frånvaro");
  await app.find("dialog select");
  assert.deepEqual((await app.texts("dialog option")).slice(0, 4), ["1", "2", "3", "Inga poäng"]);
  await app.choose("Rond", "2");
  await app.choose("Ronden räknas som", "Oavgjord");
  await app.click("Anmäl frånvaro");
  await app.see("Borta rond 2 (oavgjort)", "table");

  event.run("check-in", ...[1, 2, 3, 4, 5, 6].map((team) => `Lag ${team}`));
  await app.see("6 av 7 lag är här");
  await app.click("Lotta rond 1");
  await app.control("Lotta för hand");
  await app.click("Alla möter alla");
  await app.see("frånvaron för Lag 2 i rond 2 inte som oavgjort", "dialog");
  assert(!(await app.texts("dialog button")).includes("Lotta för hand…"));
  await app.click("Lotta rond 1");
  await app.see("Rond 1", "main h1");

  await app.go("teams");
  await app.see("Lag 2 Borta rond 2 Alva", "table");
  await app.press("Ctrl+K");
  await app.see("Spelschemat har ingen ledig plats", "main form");
  await app.click("Åtgärder för Lag 7");
  await app.see(/^Checka in och ta med Spelschemat har ingen/, "[role=menuitem]:disabled");
  await app.checkAccessibility();
  await app.press("Escape");
  await app.click("Åtgärder för Lag 3");
  await app.click("Frånvaro");
  await app.see("laget förlorar matchen på walkover", "dialog");
  assert.equal((await app.texts("dialog select")).length, 1);
});

test("a team that never came stands last, and wins nothing", async (t) => {
  const box = await sandbox(t);
  const event = new Event(box, 2, "--rounds", 1);
  event.run("add", "Juniorerna", "Li Ek", "Al Ek", "--tag", "Junior");
  event.run("check-in", 1, 2);
  event.playRound();
  const app = await box.launch(event.file);
  await app.go("settings");
  await app.click("Priser");
  await app.click("Ny kategori");
  await app.fill("Namn", "Junior\n");
  await app.see(/Junior .*1 lag/, "main li");
  await app.click("Ny kategori");
  await app.fill("Namn", "Miniorer");
  await app.choose("Vilka lag är med?", "Efter ålder");
  await app.fill("Födda från och med", "2015\n");
  await app.see(/Miniorer .*födelseår saknas: Lag 1/, "main li");

  await app.go("standings");
  await app.see(/^3 Juniorerna .*Har inte spelat/, "tbody tr:last-child");
  assert.deepEqual(await app.texts(".podium .name"), ["Lag 1", "Lag 2"]);
  await app.click("Priser");
  await app.see(/Junior Inget lag får pris här\. 1 lag Miniorer .*födelseår saknas/, "main");
  assert(!(await app.texts("main li")).some((prize) => prize.includes("Juniorerna")));
  await app.checkAccessibility();
});
