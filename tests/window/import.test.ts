/** The preview of a sign-up list: its questions, and the ways to overrule it. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { sandbox, type Sandbox } from "./harness";

interface Saved {
  teams: { name: string; tag: string | null }[];
  unteamed: { name: string }[];
}

function entered(box: Sandbox, file: string): string[] {
  const { teams, unteamed } = JSON.parse(box.chock("teams", file, "--json")) as Saved;
  return [...teams, ...unteamed].map(({ name }) => name);
}

function tournament(box: Sandbox): string {
  const file = box.path("evening.chock");
  box.chock("new", file, "--name", "Luciachock", "--order", "entry");
  return file;
}

async function preview(box: Sandbox, file: string, list: string) {
  const app = await box.launch(file);
  await app.click("Importera en lista");
  await app.answerFileDialog("Importera anmälningslista", list);
  return app;
}

test("nothing is imported until every doubt is answered", async (t) => {
  const box = await sandbox(t);
  const file = tournament(box);
  const list = [
    "Lag;Ditt namn;Partner;Kategori",
    "Nattornen;Tuva Rehn;Olle Brisk;Junior",
    ";Eva Gran;min bror;Junior",
    "Robotarna;Bea Al;3000;",
    "Hästarna;;;",
    ";Selma Kvarn;Idris Noor;",
  ];
  const app = await preview(box, file, box.write("form.csv", list.join("\n")));
  await app.see("3 rader kan vara fellästa");
  await app.see("”min bror” ser ut som en kommentar");
  await app.see("Kategori: Junior");
  await app.checkAccessibility();
  assert.equal(await (await app.find("dialog [type=submit]")).isEnabled(), false);

  await app.click("Utan partner, rad 3");
  await app.see("”min bror” tas inte med");
  await app.click("Stämmer, rad 4");
  await app.see("En rad kan vara felläst");
  await app.click("Ta tillbaka svaret, rad 4");
  await app.see("2 rader kan vara fellästa");
  await app.click("Stämmer, rad 4");
  await app.click("Hoppa över, rad 5");
  await app.click("Läs rad 6 som en spelare utan partner");
  await app.see("Nytt i listan: 2 lag och 2 spelare utan partner.");
  await app.click("Importera");
  await app.gone("dialog");
  assert.deepEqual(entered(box, file), ["Nattornen", "Robotarna", "Eva Gran", "Selma Kvarn"]);
});

test("the encoding can be chosen, and a question about columns answered", async (t) => {
  const box = await sandbox(t);
  const file = tournament(box);
  const list = box.write("list.csv", Buffer.from("Robin;Kim\nJan;Ko\xe8\xed\n", "latin1"));
  const app = await preview(box, file, list);
  await app.see("Kolumnerna A och B kan vara för- och efternamn eller två spelare");
  await app.choose("Teckenkodning", "Västeuropeisk (Windows)");
  await app.see("Koèí");
  await app.choose("Teckenkodning", "Centraleuropeisk");
  await app.see("Kočí");
  await app.checkAccessibility();
  await app.click("Kolumnerna stämmer");
  await app.see("Nytt i listan: 2 lag.");
  await app.click("Importera");
  await app.gone("dialog");
  assert.deepEqual(entered(box, file), ["Robin & Kim", "Jan & Kočí"]);
});

test("a removed team stays out of a newer copy, unless it is asked for", async (t) => {
  const box = await sandbox(t);
  const file = tournament(box);
  const first = "Lag;Spelare 1;Spelare 2;Styrka\nTornen;Åsa Öberg;Bo Ek;1850\n";
  box.chock("import", file, box.write("first.csv", first), "--column", "Styrka=rating1");
  box.chock("remove", file, "Tornen");
  const newer = box.write("newer.csv", `${first}Hästarna;Li Ek;Al Ek;1500\n`);
  const app = await preview(box, file, newer);
  await app.see("Importerad tidigare");
  await app.see("Li Ek (1500)");
  await app.see("Nytt i listan: 1 lag.");
  await app.click("Lägg till igen, rad 2");
  await app.see("Nytt i listan: 2 lag.");
  await app.click("Importera");
  await app.gone("dialog");
  assert.deepEqual(entered(box, file), ["Tornen", "Hästarna"]);
});

test("a list is asked about once, and any cell can be typed over", async (t) => {
  const box = await sandbox(t);
  const file = tournament(box);
  const list = [
    "Juniorer",
    "Tuva Rehn (2011) & Olle Brisk (2014)",
    "Selma Kvarn (2012) & min bror",
    "Eva Gran (2013) & Per Gran (2015)",
    "Återbud:",
    "Greta Falk (2010) & Nils Ödman (2010)",
    "Li Ek (2010) & Al Ek (2010)",
  ].join("\n");
  const app = await preview(box, file, box.write("list.txt", list));
  await app.see("Är 2011 födelseår eller rating?");
  await app.checkAccessibility();
  await app.click("Födelseår");
  await app.see("”min bror” ser ut som en kommentar");
  await app.fill("Cell C3", "Idris Noor");
  await app.press("Enter");
  await app.see("Selma Kvarn (f. 2012) & Idris Noor");
  await app.click("Ta med rad 4");
  await app.click("Lägg till ändå, rad 7");
  await app.see("Nytt i listan: 3 lag.");
  await app.click("Importera");
  await app.gone("dialog");
  const teams = ["Tuva Rehn & Olle Brisk", "Selma Kvarn & Idris Noor", "Li Ek & Al Ek"];
  assert.deepEqual(entered(box, file), teams);
  box.chock("export", file, "teams", "--private", "-o", box.path("teams.csv"));
  assert.match(readFileSync(box.path("teams.csv"), "utf8"), /Tuva Rehn[;,]{3}2011/);

  await app.click("Importera…");
  const newer = list.replace("Återbud", "Ida Ek (2016) & Ulf Ek (2017)\nÅterbud");
  await app.answerFileDialog("Importera anmälningslista", box.write("newer.txt", newer));
  await app.see("Nytt i listan: 1 lag.");
  await app.click("Importera");
  await app.gone("dialog");
  assert.deepEqual(entered(box, file), [...teams, "Ida Ek & Ulf Ek"]);
});

test("text that cannot be read as it is can be given its encoding", async (t) => {
  const box = await sandbox(t);
  const list = box.write("list.txt", Buffer.from("Åsa Ek & Bo Ek\nLi Ek & Al Ek", "utf16le"));
  const app = await preview(box, tournament(box), list);
  await app.choose("Teckenkodning", "UTF-16");
  await app.see("Nytt i listan: 2 lag.");
});

test("three rows for one team are offered as a team of three", async (t) => {
  const box = await sandbox(t);
  const file = tournament(box);
  const list = box.write("three.csv", "Namn;Lag\nÅsa Ek;Trion\nBo Ek;Trion\nLi Ek;Trion");
  const app = await preview(box, file, list);
  await app.click("Lag med tre spelare, rad 4");
  await app.see("Nytt i listan: 1 lag.");
  await app.click("Importera");
  await app.gone("dialog");
  assert.match(box.chock("teams", file, "--json"), /"third": ?\{\s*"name": ?"Li Ek"/);
});

test("where partners rotate, a pair is two players", async (t) => {
  const box = await sandbox(t);
  const file = box.path("night.chock");
  box.chock("new", file, "--name", "Juniorkväll", "--system", "rotating");
  const app = await preview(box, file, box.write("list.txt", "Tornen: Åsa Ek & Bo Ek\nLi Ek"));
  await app.see("2 nya spelare");
  await app.see("Nytt i listan: 3 spelare.");
  await app.click("Importera");
  await app.gone("dialog");
  assert.deepEqual(entered(box, file), ["Åsa Ek", "Bo Ek", "Li Ek"]);
});
