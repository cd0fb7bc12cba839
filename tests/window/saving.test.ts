import assert from "node:assert/strict";
import { chmodSync, existsSync, rmSync } from "node:fs";
import { test } from "node:test";
import { sandbox } from "./harness";

test("a change that cannot be saved is kept for a retry, or for a copy", async (t) => {
  const box = await sandbox(t);
  const file = box.example();
  const app = await box.launch(file);
  await app.go("settings");

  chmodSync(file, 0o444);
  await app.fill("Plats", "Gottsunda\n");
  await app.see(/Ändringen är inte sparad.*skrivskyddad/, "dialog");
  await app.checkAccessibility();
  await app.click("Försök igen");
  await app.see("Ett nytt försök har misslyckats", "dialog");
  await app.press("Escape");
  await app.see("skrivskyddad", "main [role=alert]");
  assert.equal(await app.valueOf("Plats"), "Gottsunda");

  await app.fill("Plats", "Sala\n");
  await app.find("dialog");
  chmodSync(file, 0o644);
  await app.click("Försök igen");
  await app.see("Sala", "header");
  assert.match(box.chock("set", file), /Sala/);

  rmSync(file);
  await app.control("Fortsätt i en kopia", ".trouble");
  await app.fill("Namn", "Räddad\n");
  await app.find("dialog");
  await app.click("Fortsätt i en kopia");
  await app.answerFileDialog("Fortsätt i en kopia", box.path("kopia.chock"));
  await app.see("Räddad", "header");
  await app.gone(".trouble");
  assert.match(box.chock("set", box.path("kopia.chock")), /Räddad/);
  assert.match(box.chock("pairings", box.path("kopia.chock")), /Rond 4/);
  assert(!existsSync(file));
});
