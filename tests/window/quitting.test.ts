/** Quitting loses nothing without asking. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { sandbox, until } from "./harness";
import { pressIn, startWindowManager, windowCalled } from "./harness/desktop";
import { Event } from "./harness/event";
import { openFarEnd, type FarEnd } from "./harness/in-relay";

declare const relay: FarEnd;

test("closing the window over a half-typed result asks, and going back keeps it", async (t) => {
  const box = await sandbox(t);
  await startWindowManager(box);
  const event = new Event(box, 4);
  event.run("pair");
  const app = await box.launch(event.file);
  const window = await windowCalled(box, "Test.*Chock");

  await app.see("2 av 2 bord kvar");
  await app.type("2");
  pressIn(box, window, "alt+F4");
  await app.see(/Avsluta utan att spara\?.*”2-” på bord 1/, "dialog");
  // A menu's key takes a detour through the shell, so the next key could overtake it.
  await app.evaluate(openFarEnd);
  pressIn(box, window, "ctrl+q");
  await until("the menu's signal", async () =>
    (await app.evaluate(() => relay.events())).join().includes('"quit"'),
  );
  await app.idle();
  await app.checkAccessibility();
  assert.equal(await app.evaluate(() => document.querySelectorAll("dialog").length), 1);
  pressIn(box, window, "Return");
  await app.gone("dialog");
  await app.type("1");
  await event.hasResults("2-1", "");

  await app.type("m");
  await app.click("Matt: Lag");
  await app.press("Ctrl+Q");
  await app.see("Partiet som du har klickat in på bord 2", "dialog");
  await app.click("Gå tillbaka");
  await app.press("Ctrl+N");
  await app.fill("Namn", "Vårchock");
  await app.press("Ctrl+Q");
  await app.see("Det du har skrivit under ”Ny turnering”", "dialog");
  pressIn(box, window, "shift+Tab", "Return");
  await box.appIsGone();
  await event.hasResults("2-1", "");
});

test("a setting that is being typed is saved on the way out, with no question", async (t) => {
  const box = await sandbox(t);
  const event = new Event(box, 2);
  const app = await box.launch(event.file);
  await app.go("settings");
  await app.fill("Plats", "Salabacke");
  pressIn(box, await windowCalled(box, "Test.*Chock"), "ctrl+q");
  await box.appIsGone();
  assert.equal(JSON.parse(event.run("set", "--json")).place, "Salabacke");
});

test("a page that has hung does not keep the window open", async (t) => {
  const box = await sandbox(t);
  await startWindowManager(box);
  const app = await box.launch();
  await app.evaluate(() => {
    addEventListener("keydown", () => {
      for (;;);
    });
  });
  pressIn(box, await windowCalled(box, "Chock"), "shift", "alt+F4");
  await box.appIsGone();
});
