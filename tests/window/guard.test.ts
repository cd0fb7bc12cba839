/** Double clicks, and forms that were left open. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { sandbox, type App } from "./harness";
import { Event } from "./harness/event";

const names = (event: Event): string[] =>
  JSON.parse(event.run("teams", "--json")).teams.map(({ name }: { name: string }) => name);

/** Commands are carried out in order, so a stray one would have shown before this one does. */
async function undoesWithoutError(app: App, change: RegExp): Promise<void> {
  assert.deepEqual(await app.texts("[role=alert]"), []);
  await app.press("Ctrl+Z");
  await app.see(change, ".toasts");
}

for (const slow of [false, true]) {
  test(`a double click acts once, ${slow ? "after" : "before"} the screen has moved on`, async (t) => {
    const box = await sandbox(t);
    // However busy the machine is, the two clicks of the slow double click count as one.
    box.write("config/gtk-3.0/settings.ini", "[Settings]\ngtk-double-click-time=60000\n");
    const event = new Event(box, 4, "--initial-colour", "white", "--rules", "chock");
    event.run("pair");
    await event.report("w w w");
    const app = await box.launch(event.file);
    const twice = async (name: string, shown: () => Promise<unknown>): Promise<void> => {
      await app.doubleClick(name, slow ? shown : undefined);
      await shown();
    };

    await twice("Godkänn 3–0", () => app.gone(".report"));
    await event.hasResults("w w w", "");

    await app.type("m");
    await twice("Ta bort: Parti 1", () => app.see("Spelarna i Lag 3 får byta", "#match"));
    await event.hasResults("w w", "");

    await app.click("Matt: Lag 3 vann på bräde 1");
    await twice("Spara partiet", () => app.see("Parti 3", "#match"));
    await event.hasResults("w w b1m", "");

    await app.click("Domslut");
    await app.choose("Vilket lag gjorde fel?", "Lag 1");
    await twice("Ger upp partiet", () => app.see("Registrerade domslut", "#match"));
    await event.hasResults("w w b1m br", "");

    await undoesWithoutError(app, /Feldrag/i);
    const history = event.run("history", "--lang", "sv");
    assert.equal(history.match(/bord 1/g)?.length, 5, history);
  });
}

test("an editor that was left open overwrites nothing, and keeps what was typed", async (t) => {
  const box = await sandbox(t);
  const event = new Event(box, 2);
  event.run("add", "Tornen", "Åsa", "Erik");
  const app = await box.launch(event.file);

  await app.click("Ändra Tornen");
  await app.fill("Spelare 2", "Sixten");
  event.run("edit", "Tornen", "--name", "Kungarna");
  await app.see("Kungarna", "header");
  await app.click("Spara");
  await app.see("har ändrats sedan du öppnade det", "dialog [role=alert]");
  assert.equal(await app.valueOf("Spelare 2"), "Sixten");
  assert.deepEqual(names(event), ["Lag 1", "Lag 2", "Kungarna"]);
  await app.click("Avbryt");

  // After an undo, the next team gets the id of the one that went.
  event.run("add", "Löparna", "Li", "Al");
  await app.click("Ändra Löparna");
  await app.fill("Spelare 2", "Noor");
  event.run("undo");
  event.run("add", "Springarna", "Bo", "Märta");
  await app.see("Springarna Bo Märta", "table");
  await app.click("Spara");
  await app.find("dialog [role=alert]");
  assert.deepEqual(names(event), ["Lag 1", "Lag 2", "Kungarna", "Springarna"]);
});
