import assert from "node:assert/strict";
import { test } from "node:test";
import { freePort, sandbox, until } from "./harness";
import { pressIn, windowCalled } from "./harness/desktop";
import { Event } from "./harness/event";

test("a second launch hands over its file, the menus' keys work, and the size is kept", async (t) => {
  const box = await sandbox(t);
  box.chock("new", "other.chock", "--name", "Other");
  const app = await box.launch(box.example());

  box.run(box.desktopBinary, "other.chock");
  await app.see("Other", "header");

  const window = await windowCalled(box, "Other.*Chock");
  const press = (keys: string): void => pressIn(box, window, keys);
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
  const second = await windowCalled(box, "Chock");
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

  // Marking what a search has found calls this, so the Rules screen fails while it is drawn.
  await app.go("rules");
  await app.evaluate(() => {
    const split = String.prototype.split;
    String.prototype.split = function (by, limit) {
      if (String(by) === "/(b)/i") throw new Error("out of order");
      return Reflect.apply(split, this, [by, limit]);
    };
  });
  await app.fill("Sök i reglerna", "b");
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

test("a file that is handed over while the app is starting is opened", async (t) => {
  const box = await sandbox(t);
  const file = box.example();
  box.start(box.desktopBinary);
  await until("the app to take its name", () => box.appIsThere());
  box.run(box.desktopBinary, file);
  await windowCalled(box, ".+ Chock");
});

test("a page whose process dies is loaded again", async (t) => {
  const box = await sandbox(t);
  const event = new Event(box, 2);
  event.run("pair");
  const app = box.start(box.desktopBinary, event.file);
  const window = await windowCalled(box, "Test.*Chock");
  const page = box.run("pgrep", "--parent", String(app.pid), "WebKitWebProces");
  process.kill(Number(page), "SIGKILL");
  await until("the log", () => /the page's process ended/.test(box.takeFaults()));
  await until("the page to take a result", () => {
    pressIn(box, window, "--delay", "200", "Escape", "2", "0");
    return event.pairings().matches[0]?.result === "2-0";
  });
});

test("the computer is asked to stay awake for phones, and its screen for the projector", async (t) => {
  const box = await sandbox(t);
  box.env.DBUS_SYSTEM_BUS_ADDRESS = box.env.DBUS_SESSION_BUS_ADDRESS;
  let heard = "";
  const monitor = box.start("dbus-monitor", "--session", "member=Inhibit");
  monitor.stdout?.on("data", (text) => (heard += text));
  const asked = (): string[] => heard.match(/(?<=destination=org\.freedesktop\.)\w+/g) ?? [];

  const app = await box.launch(box.example());
  await app.go("hall");
  await app.fill("Port", String(await freePort()));
  assert.deepEqual(asked(), []);
  await app.click("Visa turneringen i mobilen");
  await until("the system's request", () => asked().join() === "login1");
  await app.click("Öppna projektorn");
  await until("the screen's request", () => asked().sort().join() === "ScreenSaver,login1,login1");
});
