import assert from "node:assert/strict";
import { chmodSync, existsSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { sandbox, until, type App, type Sandbox } from "./harness";

/** Gives the sandbox these printers, the default first. Jobs end up in `spool/PRINTER/`. */
function connectPrinters(box: Sandbox, printers: string): void {
  const PATH = `${join(import.meta.dirname, "../cups")}:${process.env.PATH}`;
  Object.assign(box.env, { PATH, PRINTERS: printers, SPOOL: box.path("spool") });
}

/** Five teams, with nothing paired. */
function evening(box: Sandbox): string {
  const file = box.path("lucia.chock");
  box.chock("new", file, "--name", "Lucia", "--rounds", 3);
  for (const team of ["Tornen", "Lussekatterna", "Gafflarna", "Bönderna", "Löparna"]) {
    box.chock("add", file, team, `Åsa ${team}`, `Örjan ${team}`);
  }
  return file;
}

/** Waits for the first page to be drawn with these words on it. */
async function seePage(app: App, words: string): Promise<void> {
  const drawn = (): string | undefined => {
    const page = document.querySelector<HTMLImageElement>("main img");
    return page?.naturalWidth ? page.alt : undefined;
  };
  await until(`a page with "${words}"`, async () => (await app.evaluate(drawn))?.includes(words));
}

test("with no printer, sheets are previewed, saved and exported", async (t) => {
  const box = await sandbox(t);
  connectPrinters(box, "");
  const file = evening(box);
  box.chock("pair", file);
  const app = await box.launch(file);

  await app.press("Ctrl+P");
  await seePage(app, "Lottning rond 1");
  await app.see("Ingen skrivare hittades");
  await app.checkAccessibility();

  await app.click("Spara som PDF");
  await app.answerFileDialog("Spara som PDF", box.path("lottning.pdf"));
  await app.see("Sparat som");
  const text = box.run("pdftotext", box.path("lottning.pdf"), "-");
  for (const words of ["Lussekatterna", "Åsa Tornen & Örjan Tornen", "Frirond"]) {
    assert(text.includes(words), text);
  }

  await app.click("Cupträd");
  await app.see("Turneringen har ingen cup");
  await app.click("Resultatlappar");
  await seePage(app, "Bord 2");
  await app.click("Tomma lappar");
  await seePage(app, "Rond Vit Svart");

  await app.click("Ställning", "main");
  await seePage(app, "Ställning före rond 1");
  box.chock("result", file, "1=2-0", "2=1-2");
  await seePage(app, "Ställning efter rond 1");

  await app.click("Exportera");
  await app.click("Ställning som CSV-fil");
  await app.answerFileDialog("Exportera", box.path("tabell"));
  await app.see("tabell.csv");
  assert.match(readFileSync(box.path("tabell.csv"), "utf8"), /^\ufeffPlac\.;Lag;/);

  await app.click("Exportera");
  await app.click("Ställning: kopiera tabellen");
  await app.see("Tabellen är kopierad");
  await app.evaluate(() => {
    document.addEventListener("paste", ({ clipboardData }) => {
      const forms = ["text/plain", "text/html"].map((form) => clipboardData?.getData(form));
      document.body.dataset.pasted = forms.join("");
    });
  });
  await app.go("rules");
  await (await app.find("main input")).click();
  await app.press("Ctrl+V");
  const pasted = await until("a paste", () => app.evaluate(() => document.body.dataset.pasted));
  assert.match(pasted, /^Plac\.\tLag\t.*<table.*Lussekatterna/s);
});

test("sheets go to the chosen printer, also by themselves when a round is paired", async (t) => {
  const box = await sandbox(t);
  connectPrinters(box, "Jammed Desk");
  const file = evening(box);
  box.chock("pair", file);
  box.chock("result", file, "1=2-0", "2=1-2");
  const app = await box.launch(file);
  const printed = (title: string): Promise<string> =>
    until(title, () => box.run("pdftotext", box.path(`spool/Desk/Lucia – ${title}.pdf`), "-"));

  await app.go("print");
  await seePage(app, "Lottning rond 1");
  await app.click("Skriv ut", "main");
  await app.see("Jammed tog inte emot utskriften", "[role=alert]");
  await app.checkAccessibility();
  await app.choose("Skrivare", "Desk");
  await app.click("Skriv ut vid varje lottning");
  const preferences = box.path("config/org.chock.desktop/preferences.json");
  await until("the choices to be kept", () =>
    /"Desk",\s*"print_when_paired": true/.test(readFileSync(preferences, "utf8")),
  );
  await app.click("Skriv ut", "main");
  assert.match(await printed("Lottning rond 1"), /Lussekatterna/);
  assert(!existsSync(box.path("spool/Desk/Lucia – Resultatlappar rond 1.pdf")));

  await app.click("Lotta rond 2");
  assert.match(await printed("Lottning rond 2"), /Vit sätter sig först/);
  assert.match(await printed("Resultatlappar rond 2"), /Slutresultat/);
});

test("where there is no CUPS, as on Windows, the sheet opens in the PDF viewer", async (t) => {
  const box = await sandbox(t);
  const file = evening(box);
  chmodSync(box.write("bin/xdg-open", '#!/bin/sh\n/bin/cp "$1" "$HOME/viewed.pdf"\n'), 0o755);
  symlinkSync(box.run("which", "WebKitWebDriver").trim(), box.path("bin/WebKitWebDriver"));
  box.env.PATH = box.path("bin");
  const app = await box.launch(file);
  box.env.PATH = process.env.PATH;

  await app.go("print");
  await app.see("Utskriften öppnas i din PDF-läsare");
  await seePage(app, "Deltagarlista");
  await app.click("Skriv ut", "main");
  await app.see("har öppnats i PDF-läsaren");
  const viewed = await until("the viewer", () => box.run("pdftotext", box.path("viewed.pdf"), "-"));
  assert.match(viewed, /Gafflarna/);
});
