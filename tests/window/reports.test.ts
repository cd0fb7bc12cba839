/** Reports from phones that do not take the straight path. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { freePort, sandbox, until, type Sandbox } from "./harness";
import { Event } from "./harness/event";
import { Phone } from "./harness/phone";

const post = (link: string, games: string): Promise<Response> =>
  fetch(link, { method: "POST", body: new URLSearchParams({ games }) });

/** Serves the file from the command line, until the function that this gives is called. */
async function serve(box: Sandbox, file: string, address: string): Promise<() => Promise<unknown>> {
  const server = box.start(box.chockBinary, "serve", file, "--listen", address);
  server.stdout?.resume();
  await until("the server", async () => (await fetch(`http://${address}/`)).ok);
  return () => new Promise((stopped) => server.once("exit", stopped).kill());
}

async function pairedAndServed(box: Sandbox) {
  const [event, address] = [new Event(box, 6), `127.0.0.1:${await freePort()}`];
  event.run("pair");
  const { links } = JSON.parse(event.run("links", address, "--json"));
  const link = (table: number): string => links[table - 1].url;
  return { event, address, link, stop: await serve(box, event.file, address) };
}

test("reports that agree are accepted together, and one against a ruling only on its own", async (t) => {
  const box = await sandbox(t);
  const { event, link } = await pairedAndServed(box);
  event.run("ruling", 3, "illegal-move", "--remedy", "resign", "--by", "white");
  await post(link(1), "w1 b2 w1");
  await post(link(1), "b1 w2 w2");
  await post(link(2), "0-2");
  await post(link(3), "w1 w2");
  const app = await box.launch(event.file);
  await app.see("Rapporten saknar en poäng", "tbody[data-table='3'] .report");
  await app.gone("tbody[data-table='1'] .disputed");
  await app.checkAccessibility();

  await app.click("Godkänn 2 rapporter");
  await event.hasResults("w1 b2 w1", "0-2", "br");
  await app.click("Godkänn 2–0");
  await app.see("resultatet saknar en poäng", ".toasts");
  await app.press("Ctrl+Z");
  await app.see("Rapporten saknar en poäng", "tbody[data-table='3'] .report");
  await event.hasResults("w1 b2 w1", "0-2", "br");
});

test("teams report from their own pages, and one team's word is accepted only on its own", async (t) => {
  const box = await sandbox(t);
  const { event, address, link } = await pairedAndServed(box);
  const [first, second] = event.pairings().matches;
  const [one, other] = [await Phone.start(box), await Phone.start(box)];
  for (const [phone, team, winner] of [
    [one, first?.white, first?.white],
    [other, first?.black, first?.white],
    [other, second?.black, second?.black],
  ] as const) {
    await phone.open(`http://${address}/my-team?team=${team}`);
    await phone.click("Rapportera resultatet");
    await phone.click(`Lag ${winner} vann med 2–1`);
    await phone.click("Skicka till domaren");
    await phone.see("Rapporten har kommit fram");
  }
  await post(link(3), "2-0");
  const app = await box.launch(event.file);
  await app.see(`Bara från Lag ${second?.black}`, "tbody[data-table='2'] .report");
  await app.click("Godkänn 2 rapporter");
  await event.hasResults("2-1", "", "2-0");
  await app.click("Godkänn 1–2");
  await event.hasResults("2-1", "1-2", "2-0");
  await Promise.all([one.quit(), other.quit()]);
});

test("a phone corrects its report, hears of a dismissal, and forgets its team in another tournament", async (t) => {
  const box = await sandbox(t);
  const { event, address, link, stop } = await pairedAndServed(box);
  const phone = await Phone.start(box);
  for (const games of ["w1+w1", "b1+b1"]) {
    await phone.open(`${link(1)}?games=${games}`);
    await phone.click("Skicka till domaren");
    await phone.see("Rapporten har kommit fram");
  }
  const [report, ...others] = JSON.parse(event.run("reports", "--json")).reports;
  assert.deepEqual([report.result, others], ["b1 b1", []]);
  event.run("dismiss", report.id);
  await phone.see("Domaren godkände inte rapporten");
  await phone.checkAccessibility();

  await phone.open(`http://${address}/my-team?team=1`);
  await phone.see("Lag 1", "h1");
  await phone.find(".mine");
  await stop();
  await serve(box, box.example(), address);
  await phone.see("Rond 4", "h1");
  await phone.gone(".mine");
  await phone.click("Mitt lag");
  await phone.see("Välj", "h1");
  await phone.quit();
});
