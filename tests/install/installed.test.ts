/** Run by scripts/check-install on each installed pair of programs. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { sandbox } from "../window/harness";

test("the installed programs run a tournament and print", async (t) => {
  const box = await sandbox(t);
  const file = box.path("lucia.chock");
  box.chock("new", file, "--name", "Lucia", "--rounds", 2);
  for (const team of ["Tornen", "Lussekatterna", "Bönderna", "Löparna"]) {
    box.chock("add", file, team, `Åsa ${team}`, `Örjan ${team}`);
  }
  box.chock("pair", file);
  box.chock("result", file, "1=2-0", "2=w1 b2 fw");
  box.chock("print", file, "standings", "-o", "standings.pdf");
  assert.match(box.run("pdftotext", "standings.pdf", "-"), /Ställning[^]*Lussekatterna/);

  const app = await box.launch(file);
  await app.click("Lotta rond 2");
  await app.see("Rond 2", "main h1");
  await app.press("Ctrl+P");
  await app.click("Spara som PDF");
  await app.answerFileDialog("Spara som PDF", box.path("pairings.pdf"));
  await app.see("Sparat som");
  assert.match(box.run("pdftotext", "pairings.pdf", "-"), /rond 2[^]*Lussekatterna/i);
});
