import assert from "node:assert/strict";
import { copyFileSync, mkdirSync, readdirSync, renameSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import type { PlayerForm } from "../../ui/src/lib/bindings";
import { sandbox, until, type App, type Sandbox } from "./harness";
import type { Pairings } from "./harness/event";
import { connectPrinters } from "./harness/printers";

const OPTIONS = "[role=option]";
const RULES = ["--series", "Hösten", "--series-points", "10,6", "--series-best", 2];

async function look(app: App, name: string): Promise<void> {
  await app.checkAccessibility();
  if (process.env.CHOCK_PICTURES) await app.screenshot(join(process.env.CHOCK_PICTURES, name));
}

/** Plays an evening of one match, which the team that entered first wins. */
function play(box: Sandbox, file: string): void {
  const [match] = (JSON.parse(box.chock("pair", file, "--json")) as Pairings).matches;
  box.chock("result", file, match?.white === 1 ? "1=2-0" : "1=0-2");
}

function evening(box: Sandbox, folder: string, day: string, ...teams: string[]): string {
  mkdirSync(box.path(folder), { recursive: true });
  const file = box.path(`${folder}/${day}.chock`);
  const form = ["--date", `2026-09-${day}`, "--order", "entry", "--rounds", 1, ...RULES];
  box.chock("new", file, "--name", `Kväll ${day}`, ...form);
  for (const team of teams) box.chock("add", file, "", ...team.split("+"));
  play(box, file);
  return file;
}

async function printed(box: Sandbox, title: string): Promise<string> {
  return until(`the job "${title}"`, () => {
    const job = readdirSync(box.path("spool/Desk")).find((name) => name.includes(title));
    const text = job && box.run("pdftotext", "-layout", box.path(`spool/Desk/${job}`), "-");
    return text?.replace(/\s+/g, " ");
  });
}

test("three evenings like last time, with names that complete, fees and a series", async (t) => {
  const box = await sandbox(t);
  connectPrinters(box, "Desk");
  mkdirSync(box.path("Chock"));
  const first = box.path("Chock/Kväll 1.chock");
  const form = ["--date", "2026-09-03", "--order", "entry", "--rounds", 1, "--fee", 20, ...RULES];
  box.chock("new", first, "--name", "Kväll 1", ...form);
  const details = ["--club", "SK Tornet", "--rating", "1500,1400", "--born", "2012,2013"];
  box.chock("add", first, "", "Åsa Öberg", "Bo Andersson", ...details);
  box.chock("add", first, "", "Cleo Rehn", "Dag Nyman", "--born", "2011,2011");
  play(box, first);
  const app = await box.launch(first);

  async function likeLastTime(name: string, date: string, withTeams: boolean): Promise<string> {
    await app.press("Ctrl+W");
    await app.click("Ny turnering som förra");
    await app.control("Ta med lagen");
    await app.fill("Namn", name);
    await app.fill("Datum", `${date}\t`);
    await until("the teams", async () => (await app.control("Ta med lagen")).isSelected());
    if (!withTeams) await app.click("Ta med lagen");
    await app.click("Skapa");
    await app.see(name, "header");
    return box.path(`Chock/${name}.chock`);
  }

  // One name is chosen from the list, and her partner is offered. Two are just typed.
  const second = await likeLastTime("Kväll 2", "2026-09-10", false);
  await app.press("Ctrl+K");
  await app.fill("Spelare 1", "ober");
  await app.see("Åsa Öberg SK Tornet · 1500 · f. 2012", OPTIONS);
  await app.press("ArrowDown");
  await look(app, "club-completing.png");
  await app.press("Enter");
  await app.see("Bo Andersson Partner senast SK Tornet · 1400 · f. 2013", OPTIONS);
  await look(app, "club-partner.png");
  await app.type("cleo rehn\n");
  await app.see("1 lag", "header");
  await app.type("\nBo Anderson\nDag\n");
  await app.see("Bo Anderson & Dag", "main table");
  await app.see(/Åsa Öberg.*SK Tornet · 1500 · f\. 2012.*Cleo Rehn.*f\. 2011/, "main table");
  play(box, second);

  const third = await likeLastTime("Kväll 3", "2026-09-17", true);
  await app.see("0 av 4 har betalat");
  await app.type("1\n+");
  await app.see("2 av 4 har betalat, 40 kr");
  await app.type("dag\n-");
  await app.click("3 av 4 har betalat, 60 kr");
  await app.click("Skriv ut kassörens lista");
  await app.find("main img");
  await app.click("Skriv ut", "main");
  const fees = await printed(box, "Startavgifter");
  assert(/Åsa Öberg.*20/.test(fees) && /Summa.*60/.test(fees), fees);
  play(box, third);

  // The misspelt name is in a file that is closed, and in the open one.
  await app.go("club");
  await app.see("Bo Anderson 12 · 6 6", "main table");
  await app.see(/Är Bo Andersson \(3 september 2026\) samma person som Bo Anderson/);
  await look(app, "club-near-miss.png");
  const correct = async (): Promise<void> => {
    await app.click("Samma person");
    await app.click("Rätta till Bo Andersson");
    await app.see("Bo Anderson är rättat till Bo Andersson i 2 turneringar.");
    await app.see(/3 Bo Andersson 16 10 6 6 struken/, "main table");
  };
  await correct();
  await app.see("Ångra: Stavningen Bo Anderson rättad", "header");
  await app.click("Personer");
  await app.click("Serie", "main");
  await app.see("Ångra: Stavningen Bo Anderson rättad", "header");
  await app.press("Ctrl+Z");
  await app.see("Bo Anderson 12 · 6 6", "main table");
  assert.match(box.chock("teams", second), /Bo Anderson\b/);
  await correct();
  assert.match(box.chock("history", second, "--lang", "sv"), /Stavningen Bo Anderson rättad/);

  await app.press("Ctrl+W");
  await app.click("Klubben");
  await app.click("Bo Andersson");
  await app.see(/10 \+ 6 = 16 poäng.*Kväll 3.*Plats 2 av 2 Med Dag.*Med Åsa Öberg/, "aside");
  await look(app, "club-person.png");
  await app.press("Ctrl+P");
  await app.find("dialog img");
  await look(app, "club-print.png");
  await app.click("Skriv ut");
  assert.match(await printed(box, "Hösten"), /1 Åsa Öberg 20 10 10 \(10\).* 16 10 6 \(6\)/);
});

test("folders are added and removed, and what does not count is named", async (t) => {
  const box = await sandbox(t);
  const file = evening(box, "stick", "03", "Hanna Lind+Bo Alm", "Cleo Rehn+Dag Nyman");
  const later = evening(box, "stick", "10", "Hanne Lind+Bo Alm", "Cleo Rehn+Dag Nyman");
  box.chock("set", later, "--short-names", "on");
  copyFileSync(file, box.path("stick/kopia av 03.chock"));
  box.write("stick/trasig.chock", "SQLite");
  let app = await box.launch();
  await app.click("Klubben");
  await app.see("Ingen serie än");
  await app.click("Lägg till mapp…");
  await app.answerFileDialog("Välj en mapp med turneringar", box.path("stick"));
  await app.see("1 Bo Alm 20 10 10", "main table");
  await app.click("Olika personer");
  await app.see("räknas som två personer");
  await app.click("2 filer räknas inte");
  await app.see(/kopia av 03.chock Är en kopia av .*trasig.chock Är skadad/);
  await look(app, "club-files.png");

  await app.quit();
  app = await box.launch();
  const desk = await app.driver.getWindowHandle();
  await app.click("Klubben");
  await app.click("Visa på projektorn");
  await app.control("Sluta visa");
  assert.doesNotMatch((await app.texts("main")).join(), /samma person/);
  const handles = await app.driver.getAllWindowHandles();
  await app.driver.switchTo().window(handles.find((handle) => handle !== desk) ?? "");
  await app.see(/Hösten.*Bo A\. 10 20/, "[data-scene=series]");
  assert.doesNotMatch((await app.texts("body")).join(), /Alm|Rehn|Lind/);
  await app.driver.switchTo().window(desk);
  await app.click("Sluta visa");

  await app.click("Segrare");
  await app.see("10 september 2026 Kväll 10 Hanne Lind & Bo Alm", "main table");
  await app.click("Exportera");
  await app.click("Segrare som CSV-fil…");
  await app.answerFileDialog("Exportera", box.path("segrare.csv"));
  await app.see("Sparat som");
  assert.match(box.run("cat", "segrare.csv"), /2026-09-03;Kväll 03;Hanna Lind & Bo Alm/);

  renameSync(box.path("stick"), box.path("gone"));
  await app.click("Till startsidan");
  await app.click("Klubben");
  await app.click("1 fil räknas inte");
  await app.see("stick Finns inte.");
  await app.click("Sluta läsa");
  await app.see("Alla filer räknas.");
});

test("the example has a club of its own, which stays out of the user's", async (t) => {
  const box = await sandbox(t);
  const app = await box.launch();
  await app.click("Klubben");
  await app.click("Prova med exemplet");
  await app.see("Är Erik Lindkvist (16 april 2026) samma person som Erik Lindqvist");
  await look(app, "club-example.png");
  await app.choose("Kategori", "Juniorer");
  await until("the juniors", async () => !/Erik/.test((await app.texts("main table")).join()));
  await app.see("Alva Rosén", "main table");
  await app.click("Segrare");
  await look(app, "club-winners.png");
  await app.click("Öppna Torsdagschock 6");
  await app.see("Torsdagschock 6 (exempel)", "header");
  await app.press("Ctrl+W");

  evening(box, "Chock", "03", "Hanna Lind+Bo Alm", "Cleo Rehn+Dag Nyman");
  const juniors = box.path("juniors.chock");
  box.chock("new", juniors, "--name", "Juniorer", "--system", "rotating");
  await app.click("Klubben");
  await app.click("Personer");
  await app.see("4 personer");
  await look(app, "club-people.png");

  await app.press("Ctrl+O");
  await app.answerFileDialog("Öppna en turnering", juniors);
  await app.see("Inga spelare ännu");
  await app.type("alm");
  await app.see("Lägg till Bo Alm", "tr.selected");
  await app.press("Enter");
  await app.see("1 spelare", "main");
});

test("details leave with the name that brought them, and Esc keeps a newcomer new", async (t) => {
  const box = await sandbox(t);
  const earlier = evening(box, "Chock", "03", "Hanna Lind+Bo Alm", "Cleo Rehn+Dag Nyman");
  box.chock("edit", earlier, 1, "--club", "SK Tornet");
  const file = box.path("Chock/new.chock");
  box.chock("new", file, "--name", "Ny", "--order", "entry");
  const app = await box.launch(file);

  await app.press("Ctrl+K");
  await app.fill("Spelare 1", "han");
  await app.see("Hanna Lind", OPTIONS);
  await (await app.find(OPTIONS)).click();
  await app.hasValue("Klubb, Spelare 1", "SK Tornet");
  await app.type("gren\nbo alm\n");
  await app.type("\ncleo rehn\n");
  await app.see("Dag Nyman Partner senast", OPTIONS);
  await app.press("ArrowDown", "Enter");
  await app.type("\nHanna Lind");
  await app.see("Hanna Lind", `${OPTIONS}[aria-selected=true]`);
  await app.press("Escape");
  await app.type("\nEva\n");
  await app.see("3 lag", "header");
  const { teams }: { teams: { players: PlayerForm[] }[] } = JSON.parse(
    box.chock("teams", file, "--json"),
  );
  assert.deepEqual(
    teams.map(({ players }) => players.map(({ name, club }) => (club ? `${name}, ${club}` : name))),
    [
      ["Hanna Lindgren", "Bo Alm, SK Tornet"],
      ["Cleo Rehn", "Dag Nyman"],
      ["Hanna Lind", "Eva"],
    ],
  );
});
