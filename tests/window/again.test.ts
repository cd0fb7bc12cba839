import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { sandbox } from "./harness";
import { Event } from "./harness/event";

function daysAgo(days: number): string {
  return new Date(Date.now() - days * 86_400_000).toLocaleDateString("sv-SE");
}

test("next week's night, with two children missing, is paired in seven clicks", async (t) => {
  const box = await sandbox(t);
  const [file, date] = [box.path("last.chock"), daysAgo(7)];
  const name = `Torsdag ${date}`;
  box.chock("new", file, "--name", name, "--date", date, "--system", "rotating", "--fee", 20);
  const children = ["Alva", "Birk", "Cleo", "Dag", "Eir", "Frej", "Gun", "Hugo", "Ida", "Jon"];
  for (const child of children) box.chock("player", file, child);
  box.chock("pair", file);
  const before = readFileSync(file);
  const app = await box.launch(undefined, { recent: [{ path: file, name, date }] } as object);

  await app.click("Ny turnering som förra");
  await app.see("Ta med spelarna (10)", "dialog");
  await app.checkAccessibility();
  await app.click("Skapa");
  await app.see(`Torsdag ${daysAgo(0)}`, "header");
  await app.click("Checka in alla");
  await app.see("10 av 10 spelare är här");
  await app.click("Cleo är här");
  await app.click("Hugo är här");
  await app.see("8 av 10 spelare är här");
  await app.click("Lotta rond 1");
  await app.click("Lotta rond 1", "dialog");
  await app.see("Rond 1", "main h1");

  const made = box.path(`Chock/Torsdag ${daysAgo(0)}.chock`);
  assert.equal(JSON.parse(box.chock("pairings", made, "--json")).matches.length, 2);
  assert.equal(JSON.parse(box.chock("fees", made, "--json")).owed, 160);
  assert.deepEqual(readFileSync(file), before);
});

test("a year on, the birth years move, and a file that is gone is not offered", async (t) => {
  const box = await sandbox(t);
  const year = new Date().getFullYear();
  const event = new Event(box, 4, "--date", `${year - 2}-12-13`, "--series", "Hösten");
  event.run("category", "Juniorer", "--born-from", 2010);
  const recent = [{ path: box.path("gone.chock"), name: "Borta", date: null }];
  const app = await box.launch(undefined, { recent } as object);

  await app.click("Ny turnering som förra");
  await app.fill("Namn", "Lucia\n");
  await app.see("Välj turneringen att utgå från", "dialog [role=alert]");
  await app.click("Annan fil…");
  await app.answerFileDialog("Välj turneringen att utgå från", event.file);
  await app.see("Juniorer: födda 2012 eller senare, i stället för 2010.", "dialog");
  await app.see("eftersom Hösten verkar vara slut", "dialog");
  await app.hasValue("Namn", "Test");
  await app.fill("Namn", "Lucia");
  await app.click("Skapa");
  await app.see("Lucia 0 lag", "header");
  await app.go("settings");
  await app.click("Priser");
  await app.see("2012", "main");
});

test("the latest tournament is the one to start from, whichever was opened last", async (t) => {
  const box = await sandbox(t);
  const recent = [40, 7].map((days) => {
    const [path, name, date] = [box.path(`${days}.chock`), `Kväll ${days}`, daysAgo(days)];
    box.chock("new", path, "--name", name, "--date", date);
    return { path, name, date };
  });
  const app = await box.launch(undefined, { recent } as object);
  await app.click("Ny turnering som förra");
  await app.hasValue("Namn", "Kväll 7");
});
