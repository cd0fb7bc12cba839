/** A result changes only as asked: by the pencil, by a decider, and by Undo. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { sandbox, type Sandbox } from "./harness";
import { Event } from "./harness/event";

/** Round 1, with "Lag 1" as White at table 1. */
function paired(box: Sandbox, teams: number, ...options: (string | number)[]): Event {
  const event = new Event(box, teams, "--initial-colour", "white", ...options);
  event.run("pair");
  return event;
}

test("the pencil keeps the points of a typed, a reported and a ruled game", async (t) => {
  const box = await sandbox(t);
  const event = paired(box, 6);
  await event.report("b w w");
  const app = await box.launch(event.file);

  // Reported with no boards: Black's point stays when White's mate is added to its game.
  await app.click("Godkänn 2–1");
  await app.gone(".report");
  await app.type("m");
  await app.click("Rätta: Parti 3");
  await app.click("Matt: Lag 4 vann på bräde 2");
  await app.see("Spara partiet 1–1", "#match");
  await app.checkAccessibility();
  await app.click("Spara partiet");
  await event.hasResults("b w w+b2m", "", "");

  // Typed with a board but no ending, and a flag with no board. Each can be taken away by name.
  await app.type("/2\nv1+fs\n");
  await event.hasResults("b w w+b2m", "w1+fb", "");
  await app.type("/2\n");
  await app.click("Rätta: Parti 1");
  await app.click("Matt: Lag 2 vann på bräde 2");
  await app.click("Spara partiet");
  await event.hasResults("b w w+b2m", "w1+b2m+fb", "");
  await app.gone(".undrawn");
  await app.click("Rätta: Parti 1");
  await app.click("Ta bort: Tiden", ".undrawn");
  await app.click("Spara partiet");
  await event.hasResults("b w w+b2m", "w1+b2m", "");

  // Ruled: White resigns at 1–1, and had mated on the other board.
  await app.type("/3\n11\n");
  await app.see("Pågår", "[data-table='3']");
  await app.click("Domslut");
  await app.choose("Vilket lag gjorde fel?", "Lag 3");
  await app.click("Ger upp partiet");
  await app.see("Lag 6 vinner med 2–1", "#match");
  await app.click("Partier");
  await app.click("Rätta: Parti 1");
  await app.click("Matt: Lag 3 vann på bräde 1");
  await app.click("Domslut");
  await app.click("Partier");
  await app.click("Spara partiet");
  await app.see("oavgjort, 2–2", "#match");
  await event.hasResults("b w w+b2m", "w1+b2m", "1-1 br+w1m");
});

test("clicks on the drawing survive a look at the rulings, and are not dropped in silence", async (t) => {
  const box = await sandbox(t);
  const event = paired(box, 4);
  const app = await box.launch(event.file);
  await app.see("2 av 2 bord kvar");
  await app.type("m");
  await app.click("Matt: Lag 1 vann på bräde 1");
  await app.click("Domslut");
  await app.click("Varför?");
  await app.click("Partier");
  await app.click("Spara partiet");
  await event.hasResults("w1m", "");

  await app.gone("#match [aria-pressed=true]");
  await app.click("Matt: Lag 1 vann på bräde 2");
  await app.click("Stäng matchen");
  await app.see("på bord 1 sparades inte", ".toasts");

  // The games so far are shown in the letters that are typed.
  await app.type("s");
  assert.equal(await app.valueOf("Resultat på bord 1"), "v1m s");

  // Text that goes with the tournament is mentioned.
  await app.press("Ctrl+W");
  await app.see("”v1m s” på bord 1 sparades inte", ".toasts");
  await app.control("Ny turnering");
  await app.see("”v1m s”", ".toasts");
});

test("a drawn knockout match takes a decider, or another score in its place", async (t) => {
  const box = await sandbox(t);
  const event = new Event(box, 8, "--system", "knockout");
  event.run("pair");
  event.run("result", "1=2-2", "2=2-2", "3=2-2", "4=2-2");
  const app = await box.launch(event.file);
  await app.see("4 av 4 bord kvar");

  await app.type("10\n21");
  await app.see("ersätter 2–2", "#entry-reading");
  await app.type("\n02\n40");
  await app.see(/kan inte sluta 4–0.*Var 2–2 fel/, "[data-table='4'] #entry-reading");
  await event.hasResults("2-2 / 1-0", "2-1", "0-2", "2-2");
  await app.press("Escape", "Delete");
  await event.hasResults("2-2 / 1-0", "2-1", "0-2", "");
});

test("Undo takes back half a result before it touches the tournament", async (t) => {
  const box = await sandbox(t);
  const event = paired(box, 4, "--rules", "chock");
  const app = await box.launch(event.file);
  await app.see("skriver in 3–2", "#round-status");
  await app.type("313");
  await app.find(".current[data-table='2'] [data-draft=true]");
  await app.press("Ctrl+Z");
  await app.find("[data-draft=false]");
  await event.hasResults("3-1", "");
  await app.press("Ctrl+Z");
  await event.hasResults("", "");
});
