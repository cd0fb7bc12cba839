import assert from "node:assert/strict";
import { test } from "node:test";
import { sandbox, until, type Sandbox } from "./harness";

function mainWindow(box: Sandbox, title: string): Promise<string> {
  return until(title, () =>
    box.run("xdotool", "search", "--onlyvisible", "--name", `^${title}$`).trim(),
  );
}

test("a second launch hands over its file, the menus' keys work, and the size is kept", async (t) => {
  const box = await sandbox(t);
  box.chock("new", "other.chock", "--name", "Other");
  const app = await box.launch(box.example());

  box.run(box.desktopBinary, "other.chock");
  await app.see("Other", "header");

  // Keys from the X server reach the native menus, which the web driver's do not.
  const window = await mainWindow(box, "Other.*Chock");
  const press = (keys: string): string =>
    box.run("xdotool", "windowfocus", "--sync", window, "key", keys);
  box.chock("add", "other.chock", "Tornen", "Åsa", "Bo");
  box.chock("add", "other.chock", "Löparna", "Eva", "Per");
  await app.see("2 lag", "header");
  press("ctrl+z");
  await app.see("1 lag", "header");
  await app.go("history");
  await app.fill("Sök i historiken", "Torn");
  for (const keys of ["ctrl+a", "ctrl+c", "End", "ctrl+v"]) press(keys);
  await app.see("”TornTorn”");
  press("ctrl+z");
  await app.see("Torn", "mark");
  press("ctrl+w");
  await app.see("Senast öppnad Other");
  assert.match(box.chock("teams", "other.chock"), /Tornen/);

  await app.quit();
  const resized = box.start(box.desktopBinary);
  const second = await mainWindow(box, "Chock");
  // The window shows a moment before its menus do, and until then the keys are lost.
  await until("the app to quit", () => {
    if (resized.exitCode !== null) return true;
    box.run("xdotool", "windowsize", second, "1000", "640", "windowfocus", second);
    box.run("xdotool", "key", "--delay", "300", "ctrl+q");
    return false;
  });
  assert.equal(resized.exitCode, 0);
  const again = await box.launch();
  await until("the same width", () => again.evaluate(() => innerWidth === 1000));
});

test("an internal error is shown and logged, and the page runs no inline script", async (t) => {
  const box = await sandbox(t);
  const app = await box.launch(box.example());

  // Searching calls this, so the Rules screen fails while it is drawn.
  await app.evaluate(() => {
    String.prototype.normalize = () => {
      throw new Error("out of order");
    };
  });
  await (await app.find("nav [data-screen=rules]")).click();
  await app.see(/Ett fel uppstod i programmet.*errors\.log/, "dialog");
  await app.see("Ett fel uppstod i programmet", "main");
  await app.checkAccessibility();
  await app.click("Läs in fönstret på nytt");
  await app.see("Rond 4", "main h1");
  assert.match(box.takeFaults(), /out of order/);

  const blocked = await app.evaluate(
    () =>
      new Promise((resolve) => {
        addEventListener("securitypolicyviolation", (event) => resolve(event.effectiveDirective));
        document.head.append(Object.assign(document.createElement("script"), { text: "void 0" }));
      }),
  );
  assert.match(String(blocked), /^script-src/);
});
