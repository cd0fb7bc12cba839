import assert from "node:assert/strict";
import { existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { sandbox, until, type App, type Sandbox } from "./harness";
import type { Pairings } from "./harness/event";
import { connectPrinters } from "./harness/printers";

async function look(app: App, name: string): Promise<void> {
  await app.checkAccessibility();
  if (process.env.CHOCK_PICTURES) await app.screenshot(join(process.env.CHOCK_PICTURES, name));
}

/** An evening of one match, which the first team wins. A team is "Name+Player+Player". */
function evening(box: Sandbox, name: string, flags: string[], ...teams: string[]): string {
  mkdirSync(box.path("Chock"), { recursive: true });
  const file = box.path(`Chock/${name}.chock`);
  box.chock("new", file, "--name", name, "--order", "entry", "--rounds", 1, ...flags);
  for (const team of teams) box.chock("add", file, ...team.split("+"));
  const [match] = (JSON.parse(box.chock("pair", file, "--json")) as Pairings).matches;
  box.chock("result", file, match?.white === 1 ? "1=2-0" : "1=0-2");
  return file;
}

function filesWith(box: Sandbox, text: string): string[] {
  const all = readdirSync(box.path(""), { recursive: true, withFileTypes: true });
  const paths = all.filter((one) => one.isFile()).map((one) => join(one.parentPath, one.name));
  return paths.filter((path) => existsSync(path) && readFileSync(path).includes(text));
}

test("old winners, a costume prize, an erased child and the year on paper", async (t) => {
  const box = await sandbox(t);
  connectPrinters(box, "Desk");
  const teams = ["Team Holm+Åsa Öberg+Erik Holm", "Tornen+Tim Alm+Kim Alm"];
  for (const day of ["03", "10"]) {
    evening(box, `Torsdag ${day}`, ["--date", `2026-09-${day}`, "--series", "Hösten"], ...teams);
  }
  const flags = ["--date", "2026-12-13", "--prize-giving", "on", "--prizes", "1"];
  const app = await box.launch(evening(box, "Luciachock", flags, ...teams));
  const desk = await app.driver.getWindowHandle();

  await app.go("standings");
  await app.click("Priser", "main");
  await app.click("Lägg till pris");
  await app.fill("Prisets namn", "Bästa utklädnad\n");
  await app.see("Välj ett lag eller en spelare", "dialog [role=alert]");
  await app.choose("Vinnare", "Kim Alm · Tornen");
  await look(app, "year-prize-dialog.png");
  await app.doubleClick("Lägg till pris");
  await app.see("Bästa utklädnad Kim Alm Tornen", "main");
  await look(app, "year-prizes.png");

  await app.go("hall");
  await app.click("Öppna projektorn");
  await app.see("Nästa pris: Bästa utklädnad Kim Alm");
  await app.click("Visa nästa pris", "main");
  const wall = await until("the projector", async () =>
    (await app.driver.getAllWindowHandles()).find((handle) => handle !== desk),
  );
  await app.driver.switchTo().window(wall);
  await app.see(/Bästa utklädnad Kim A\./);
  assert.doesNotMatch((await app.texts("body")).join(), /plats/);
  await look(app, "year-wall.png");
  await app.driver.switchTo().window(desk);
  await app.click("Visa alla priser");
  await app.click("Stäng projektorn");

  await app.go("club");
  await app.click("Segrare");
  await app.click("Tidigare segrare…");
  await app.fill("Turnering", "Luciachock", "dialog");
  await app.fill(
    "Segrare, ett år på varje rad",
    "2015 Lars Blu & Ulf Sten\n2016 Inställt\n2017 Gun Ek och Åsa Öberg",
  );
  await app.see("Rad 2, ”2016 Inställt”, läggs inte till.", "dialog");
  await look(app, "year-earlier.png");
  await app.click("Lägg till", "dialog");
  await app.hasValue("Segrare, ett år på varje rad", "2016 Inställt");
  await app.press("Escape");
  await app.click("Rätta Luciachock 2015");
  await app.fill("Segrare, ett år på varje rad", "2015 Lars Bly & Ulf Sten");
  await app.click("Spara");
  await app.see("2015 Luciachock Lars Bly & Ulf Sten", "main table");
  await app.click("Ta bort Luciachock 2017");
  await app.see("4 turneringar");
  await app.click("Ångra", "main");
  await app.see("2017 Luciachock Gun Ek & Åsa Öberg", "main table");
  await look(app, "year-winners.png");

  await app.click("Personer");
  await app.click("Erik Holm");
  await app.click("Mer för Erik Holm");
  await app.click("Ta bort namnet överallt…");
  await app.see(/Erik Holm ersätts med Anonym 1 i 3 filer.*Luciachock.chock/, "dialog");
  await look(app, "year-erase.png");
  await app.doubleClick("Ta bort namnet för gott");
  await app.see("Erik Holm har ersatts med Anonym 1 i 3 filer", "dialog");
  await look(app, "year-erased.png");
  await app.press("Escape");
  await app.see(/Anonym 1 3 3/, "main table");
  await app.gone("aside");
  await app.go("standings");
  await app.see("Åsa Öberg & Anonym 1", "main");

  await app.go("club");
  await app.click("Segrare");
  await app.choose("År", "2026");
  await app.see("3 turneringar, 12 starter, 4 olika personer");
  await look(app, "year-report.png");
  await app.driver.executeScript(() => {
    document.addEventListener("paste", ({ clipboardData }) => {
      document.body.dataset.pasted = clipboardData?.getData("text/html");
    });
  });
  await app.click("Exportera");
  await app.click("Segrare: kopiera tabellen");
  await app.see("kopierad");
  await app.fill("Sök namn", "");
  await app.press("Ctrl+V");
  const pasted = await (await app.find("body[data-pasted]")).getAttribute("data-pasted");
  assert.match(pasted ?? "", /<table.*Bästa utklädnad: Kim A\..*4 olika personer/s);
  await app.fill("Sök namn", "");
  await app.click("Skriv ut", "main");
  await app.find("dialog img");
  await look(app, "year-print.png");
  await app.click("Skriv ut", "dialog");
  const paper = await until("the year on paper", () => {
    const job = readdirSync(box.path("spool/Desk")).find((name) => name.includes("2026"));
    const text = job && box.run("pdftotext", "-layout", box.path(`spool/Desk/${job}`), "-");
    return text?.replace(/\s+/g, " ");
  });
  assert.match(paper, /1\. Åsa Öberg & Anonym 1.*Bästa utklädnad: Kim Alm.*Hösten/);
  await app.quit();
  assert.deepEqual(filesWith(box, "Erik Holm"), []);
});

test("people are joined and told apart, a namesake is spared and a file is deleted", async (t) => {
  const box = await sandbox(t);
  const series = (day: string): string[] => ["--date", `2026-09-${day}`, "--series", "Hösten"];
  const first = evening(box, "Ett", series("03"), "+Elsa+Hanna Lind", "+Bo Alm+Dag Ek+--born+2016");
  evening(box, "Två", series("10"), "+Elsa Lind+Hanne Lind", "+Bo Alm+Gun Ek+--born+1951");
  const app = await box.launch(first, { told_apart: [["dag ek", "gun ek"]] } as object);

  await app.go("club");
  await app.click("Olika personer");
  await app.see("räknas som två personer");
  await app.click("Elsa Lind");
  await app.click("Mer för Elsa Lind");
  await app.click("Samma person som…");
  await app.choose("Den andra personen", "Elsa");
  await look(app, "year-join.png");
  await app.click("Slå ihop");
  await app.see("1 Elsa Lind 20 10 10", "main table");

  await app.click("Filer");
  await app.see("dag ek · gun ek");
  await look(app, "year-files.png");
  await app.click("Ta tillbaka att Hanne Lind · Hanna Lind är olika personer");
  await app.click("Ta bort ett namn…");
  await app.fill("Personens hela namn", "bo alm\n");
  await app.see("Flera heter så.", "dialog");
  await look(app, "year-namesakes.png");
  await app.click("f. 2016");
  await app.click("Ta bort namnet för gott");
  await app.see("har ersatts med Anonym 1 i 1 fil", "dialog");
  await app.press("Escape");
  await app.click("Serie", "main");
  await app.see(/samma person som Hann/);
  await app.see(/Anonym 1.*Bo Alm/, "main table");

  await app.go("settings");
  await app.click("Säkerhetskopior");
  await app.click("Ta bort turneringen…");
  await look(app, "year-delete.png");
  await app.click("Ta bort för gott");
  await app.see("har tagits bort");
  await app.control("Ny turnering");
  assert.deepEqual(filesWith(box, "Anonym 1"), []);
});

test("a level is one click on the row, and comes along with the name next week", async (t) => {
  const box = await sandbox(t);
  mkdirSync(box.path("Chock"));
  const [first = "", second = ""] = ["1", "2"].map((name) => box.path(`Chock/${name}.chock`));
  for (const file of [first, second])
    box.chock("new", file, "--name", "Junior", "--system", "rotating");
  for (const name of ["Alva Rosén", "Birk Dahl"]) box.chock("player", first, name);
  box.chock("player", first, "Cleo Rehn", "--rating", 1500);
  const app = await box.launch(first);
  const alva = '[aria-label="Nivå för Alva Rosén"]';
  await app.click("Stark", alva);
  await app.see("Stark", `${alva} [aria-pressed=true]`);
  assert.equal((await app.texts("main [role=group][aria-label^=Nivå]")).length, 2);
  await look(app, "year-levels.png");

  await app.press("Ctrl+O");
  await app.answerFileDialog("Öppna en turnering", second);
  await app.see("Inga spelare ännu");
  await app.type("alva");
  await app.see("Lägg till Alva Rosén", "tr.selected");
  await app.press("Enter");
  await app.see("Stark", `${alva} [aria-pressed=true]`);
});
