/** The Teams screen: typing, importing, partners, check-in and attendance. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { sandbox, type Sandbox } from "./harness";

interface Saved {
  teams: { name: string; players: { name: string; rating: number | null }[] }[];
  unteamed: { name: string }[];
}

function saved(box: Sandbox, file: string): Saved {
  return JSON.parse(box.chock("teams", file, "--json")) as Saved;
}

function lineUps(box: Sandbox, file: string): string[] {
  return saved(box, file).teams.map(({ name, players }) =>
    [name, ...players.map((player) => player.name)].join("/"),
  );
}

function tournament(box: Sandbox, list?: string): string {
  const file = box.path("evening.chock");
  box.chock("new", file, "--name", "Luciachock", "--order", "entry");
  if (list) box.chock("import", file, box.write("first.csv", list));
  return file;
}

function field(count: number): string {
  const rows = Array.from(
    { length: count },
    (_, at) => `Torn ${at + 1},Alva ${at + 1},Birk ${at + 1}`,
  );
  return ["Lag,Spelare 1,Spelare 2", ...rows].join("\n");
}

test("teams are typed in and edited, and a refusal keeps what was typed", async (t) => {
  const box = await sandbox(t);
  const file = tournament(box);
  const app = await box.launch(file);
  await app.see("Inga lag ännu");
  await app.click("Lagnamn och uppgifter");
  await app.type("Tornen\tÅsa Öberg\tErik Lindqvist\n\nMärta Ek\nBo Ek\n\tNoor Haddad\t\n");
  await app.see("Noor Haddad Söker partner", "table");
  assert.deepEqual(lineUps(box, file), [
    "Tornen/Åsa Öberg/Erik Lindqvist",
    "Märta Ek & Bo Ek/Märta Ek/Bo Ek",
  ]);

  await app.type("tornen\tLi Ek\tAl Ek\n");
  await app.see("Tornen", "form [role=alert]");
  assert.equal(await app.valueOf("Spelare 2"), "Al Ek");

  await app.click("Ändra Tornen");
  await app.fill("Spelare 2", "Sixten Åkesson");
  await app.fill("Rating, Spelare 2", "18500\n");
  await app.see("18500", "dialog [role=alert]");
  await app.checkAccessibility();
  await app.fill("Rating, Spelare 2", "1850\n");
  await app.gone("dialog");
  const [, replaced] = saved(box, file).teams[0]?.players ?? [];
  assert.deepEqual([replaced?.name, replaced?.rating], ["Sixten Åkesson", 1850]);
});

test("lists are imported by dialog and by paste, after a preview", async (t) => {
  const box = await sandbox(t);
  const file = tournament(box);
  const list = box.write(
    "form.csv",
    "Namn;Lag;Styrka\nÅsa Öberg;Tornen;1850\nBo Ek;Tornen;1720\nLi Ek;tornen;1500\n",
  );
  const app = await box.launch(file);
  await app.click("Importera en lista");
  await app.answerFileDialog("Importera anmälningslista", list);
  await app.see("Rad 4: Åsa Öberg, Bo Ek och Li Ek anger alla laget Tornen");
  await app.press("Enter");
  await app.see("Kolumn som inte sparas: Styrka");
  await app.checkAccessibility();
  await app.click("Ta med rad 4");
  await app.choose("Betydelse för kolumn C", "Rating");
  await app.see("Åsa Öberg (1850)");
  assert.deepEqual(lineUps(box, file), []);
  await app.click("Importera");
  await app.gone("dialog");
  assert.deepEqual(
    saved(box, file).teams[0]?.players.map(({ rating }) => rating),
    [1850, 1720],
  );

  // Cutting from the dialog's own field is the way to fill the real clipboard.
  await app.click("Fler val för lagen");
  await app.click("Klistra in en lista");
  await app.type("Hej!\n1. Bo Ek & Åsa Öberg\n2. Hästarna: Märta Ek och Noor Haddad");
  await app.press("Ctrl+A", "Ctrl+X", "Escape");
  await app.gone("dialog");
  await app.click("Sök eller lägg till");
  await app.press("Ctrl+V");
  await app.see("Finns redan", "dialog");
  await app.see("Nytt i listan: 1 lag.");
  await app.click("Importera");
  await app.gone("dialog");
  assert.deepEqual(lineUps(box, file), ["Tornen/Åsa Öberg/Bo Ek", "Hästarna/Märta Ek/Noor Haddad"]);
});

test("players are teamed by hand, strongest with weakest and by lot", async (t) => {
  const box = await sandbox(t);
  const file = tournament(
    box,
    "Namn,Rating\nAda,2000\nBo,1800\nCia,1600\nDan,1400\nEva,1200\nFia,\nGus,",
  );
  const app = await box.launch(file);
  await app.see("7 utan partner. En blir över.");
  await app.click("Åtgärder för Fia");
  await app.click("Välj partner");
  await app.choose("Partner", "Gus");
  await app.fill("Lagnamn", "Tornen\n");
  await app.see("Tornen", "table");
  await app.click("Starkast med svagast");
  await app.see("Cia Söker partner", "table");
  assert.deepEqual(lineUps(box, file), ["Tornen/Fia/Gus", "Ada & Eva/Ada/Eva", "Bo & Dan/Bo/Dan"]);

  await app.click("Åtgärder för Tornen");
  await app.click("Dela upp laget");
  await app.click("Lotta ihop lag");
  await app.see("1 utan partner.");
  const { teams, unteamed } = saved(box, file);
  assert.deepEqual([teams.length, unteamed.length], [3, 1]);
});

test("a field of 640 is checked in from the keyboard", async (t) => {
  const box = await sandbox(t);
  const app = await box.launch(tournament(box, field(640)));
  await app.see("640 lag");
  assert((await app.texts("tbody tr")).length < 60, "only the rows near those in sight are drawn");
  await app.see("0 av 640 lag är här");
  await app.type("birk 637\n12\n");
  await app.see("2 av 640 lag är här");
  await app.type("637\n");
  await app.see("Torn 637 är redan här");
  await app.press("ArrowDown", "ArrowDown", "Enter");
  await app.see("3 av 640 lag är här");
  assert.deepEqual(await app.texts("tr:has(:checked) th"), ["Torn 1", "Torn 12"]);
  await app.checkAccessibility();
  await app.click("Åtgärder för Torn 3");
  await app.press("Escape");
  await app.click("Checka in alla");
  await app.see("640 av 640 lag är här");

  await app.fill("Sök eller lägg till", "Sena: Li Ek & Al Ek\n");
  await app.see("641 Sena", "tr.latest");
  assert((await app.texts("tbody tr")).length < 60, "the rows above a new team are not drawn");
});

test("check-in takes the best match, also when that team is already here", async (t) => {
  const box = await sandbox(t);
  const list = "Lag,Spelare 1,Spelare 2\nLöparna,Torun Ek,Li Ek\nTornen,Åsa Öberg,Bo Ek";
  const app = await box.launch(tournament(box, list));
  await app.type("tor\n");
  await app.see("1 av 2 lag är här");
  await app.type("tor\n");
  await app.see("Tornen är redan här");
  assert.deepEqual(await app.texts("tr:has(:checked) th"), ["Tornen"]);
  await app.type("tor e\n");
  await app.see("2 av 2 lag är här");
});

test("teams miss a round, leave, come back and enter late", async (t) => {
  const box = await sandbox(t);
  const file = tournament(box, field(8));
  box.chock("pair", file);
  const app = await box.launch(file);
  await app.go("teams");
  await app.click("Åtgärder för Torn 2");
  await app.click("Frånvaro");
  await app.choose("Ronden räknas som", "Oavgjord");
  await app.click("Anmäl frånvaro");
  await app.see("Torn 2 Borta rond 2", "table");

  await app.click("Åtgärder för Torn 1");
  await app.click("Utgå nu");
  await app.see("Torn 1 Har utgått", "table");
  assert.match(box.chock("pairings", file, "--json"), /"result":"wo:[wb]"/);
  await app.click("Åtgärder för Torn 1");
  await app.click("Ta med igen från rond 2");
  await app.see("Torn 1 Alva 1", "table");

  await app.fill("Sök eller lägg till", "Sena: Li Ek & Al Ek\n");
  await app.see("9 Sena Från rond 2", "table");
});
