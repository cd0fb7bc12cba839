/** The door of a Luciachock: one list for everybody, and somebody who goes home. */
import assert from "node:assert/strict";
import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { test } from "node:test";
import { freePort, sandbox, until, type App } from "./harness";
import { Event } from "./harness/event";
import { Phone } from "./harness/phone";
import { Room } from "./harness/room";

const SIGNED_UP = `Lag;Spelare 1;Spelare 2
Lussekatterna;Åsa Öberg;Erik Lindqvist
Wasa SK;Märta Ek;Björn Hägg
Gubbängen 1;Noor Haddad;Sixten Åkesson
Gubbängen 2;Elias Wennberg;Hugo Nyström
Matt på f7;Ingrid Sjöholm;Tove Almgren
Tärnorna;Karin Rehn;Per Dahl
;Erik Lind;
;Amir Rostami;
;Linnéa Borg;`;
/** What the door types for each of those. */
const SEARCHES = "luss,wasa,gub 1,gub 2,matt,tärn,erik lind,amir,linnea".split(",");
const PAIRS = `Viktor Sund & Moa Hed,Saga Lundell & Vera Holmér,Joakim Särnblad och Mei Lin
Gunnar Tell & Ebba Kjellin,Oskar Frisk & Yusuf Aydin,Alva Rosén & Nellie Ström
Birgitta Hjelm & Sofia Marklund,Fålarna: Staffan Lövgren & Melker Lövgren`.split(/[,\n]/);
const SINGLES = `Love Engman,Idun Wiklander,Yasin Farah,Tuva Brink,olle brisk,Selma Kvarn,Wei Chen
Ängla Östlund,Samir Kahn,Jon Bok,Wilma Asp,Nils Tegel,Freja Mård,Otto Ros`.split(/[,\n]/);

interface Saved {
  teams: { name: string; checked_in: boolean; third: { name: string } | null }[];
  unteamed: { name: string; checked_in: boolean }[];
}

const saved = (event: Event): Saved => JSON.parse(event.run("teams", "--json"));
const fees = (event: Event) => JSON.parse(event.run("fees", "--json"));

function seated(event: Event, round: number): string[][] {
  const { matches } = JSON.parse(event.run("pairings", "--round", round, "--json"));
  return matches.flatMap(({ players }: { players: Record<string, { name: string }[]> }) =>
    Object.values(players).map((side) => side.map(({ name }) => name)),
  );
}

test("45 people come through the door by keyboard, and a spare third stands in for one who leaves", async (t) => {
  const box = await sandbox(t);
  const event = new Event(box, 0, "--fee", 50, "--rounds", 5);
  event.run("import", box.write("list.csv", SIGNED_UP));
  const app = await box.launch(event.file);
  await app.see("0 av 6 lag är här · 0 av 15 spelare");

  // Each costs what is typed, Enter and +. The last ones are typed without waiting for any answer.
  for (const text of [...SEARCHES, ...PAIRS]) await app.type(`${text}\n+`);
  await app.type(SINGLES.map((name) => `${name}\n+`).join(""));
  await app.see("14 av 14 lag är här · 45 av 45 spelare");
  await app.see("45 av 45 har betalat, 2 250 kr", ".till");
  await app.see("17 utan partner. En blir över.");
  assert.deepEqual(await app.texts("[role=alert]"), []);
  assert(saved(event).unteamed.some(({ name }) => name === "Olle Brisk"));
  await app.find("nav [data-screen=teams][aria-current]");
  await app.checkAccessibility();

  await app.click("Lotta ihop lag");
  await app.see("22 av 22 lag är här");
  assert.equal((await app.texts("tr.latest")).length, 8, "the new teams are in view");
  const [third] = saved(event).unteamed.map(({ name }) => name);
  await app.click(`Åtgärder för ${third}`);
  await app.click("Välj partner");
  await app.choose("Partner", "Tredje spelare i Wasa SK");
  await app.click("Spara");
  await app.gone("dialog");

  event.playRound();
  event.playRound();
  event.run("pair");
  await app.see("Rond 3", "header");
  await app.go("teams");
  await app.type("per dahl");
  await app.click("Åtgärder för Tärnorna");
  await app.click("Går hem: Per Dahl");
  await app.see(`Vem spelar med Karin Rehn? ${third} Tredje spelare i Wasa SK`, "dialog");
  await app.see("Nu, före matchen i rond 3", "dialog");
  await app.checkAccessibility();
  await app.press("Enter");
  await app.see(`${third} spelar för Tärnorna från och med rond 3.`, ".toasts");

  const sides = (round: number, name = third) =>
    seated(event, round).filter((side) => side.some((own) => own === name));
  assert.deepEqual(sides(2), [["Märta Ek", "Björn Hägg", third]]);
  assert.deepEqual(sides(2, "Per Dahl"), [["Karin Rehn", "Per Dahl"]]);
  assert.deepEqual([sides(3), sides(3, "Per Dahl")], [[["Karin Rehn", third]], []]);
  const { total, unpaid, players } = fees(event);
  assert.deepEqual([total, unpaid, players.length], [2250, [], 45]);

  await app.click("Ångra: Per Dahl går hem");
  assert.deepEqual(sides(3), [["Märta Ek", "Björn Hägg", third]]);
});

test("a name that can be two people is a question, and a stray key does nothing", async (t) => {
  const box = await sandbox(t);
  const event = new Event(box, 0, "--fee", 50);
  event.run("add", "Lussekatterna", "Åsa Öberg", "Erik Lindqvist");
  event.run("player", "Bo Al", "--born", 2015);
  event.run("player", "Bo Al", "--born", 2018);
  const app = await box.launch(event.file);
  await app.see("0 av 4 spelare");
  const before = event.run("history");

  await app.type("\n+\n-+");
  for (const text of ["bo al", "Erik Lind"]) {
    await app.type(`${text}\n+`);
    await app.see("Välj med ↓", "[role=alert]");
    await app.press("Escape");
  }
  assert.equal(event.run("history"), before);

  await app.type("Erik Lind");
  await app.see("Lussekatterna Åsa Öberg Erik Lindqvist Lägg till Erik Lind", "tbody");
  await app.press("ArrowDown", "ArrowDown", "Enter");
  await app.type("\n\n+++");
  await app.type("bo al");
  await app.press("ArrowDown", "ArrowDown", "Enter");
  await app.see("2 av 5 spelare");
  const here = saved(event).unteamed.map(({ name, checked_in }) => `${name} ${checked_in}`);
  assert.deepEqual(here, ["Bo Al false", "Bo Al true", "Erik Lind true"]);
  assert.equal(fees(event).total, 50);

  await app.press("Ctrl+Z", "Ctrl+Z", "Ctrl+Z");
  await app.see("0 av 4 spelare");
  await app.type("+");
  assert.equal(fees(event).total, 0);
});

test("a resting child takes the seat of one who goes home, and the name brings them back", async (t) => {
  const box = await sandbox(t);
  const event = new Event(box, 0, "--system", "rotating");
  const children = ["Alva", "Birk", "Cleo", "Dag", "Eir"];
  for (const child of children) event.run("player", child);
  event.run("pair", "--rest", "Eir");
  const app = await box.launch(event.file);
  await app.go("teams");
  await app.click("Går hem: Cleo");
  await app.see("Nu, före matchen i rond 1 Eir tar över platsen.", "dialog");
  await app.press("Enter");
  await app.see("Cleo Har gått hem", "table");
  assert.deepEqual(seated(event, 1).flat().sort(), ["Alva", "Birk", "Dag", "Eir"]);

  await app.fill("Sök eller lägg till", "cleo\n");
  await app.control("Går hem: Cleo");
  event.finishRound();
  event.run("pair");
  assert(seated(event, 2).flat().includes("Cleo"));
});

test("one whose team has withdrawn waits, and is offered to the next who needs a partner", async (t) => {
  const box = await sandbox(t);
  const event = new Event(box, 3, "--rounds", 3);
  event.run("add", "Tärnorna", "Karin", "Per");
  event.playRound();
  const app = await box.launch(event.file);
  await app.go("teams");
  await app.click("Åtgärder för Tärnorna");
  await app.click("Går hem: Per");
  await app.click("Laget utgår, och Karin väntar");
  await app.click("Spara");
  await app.see(/Karin Söker partner.*Tärnorna Har utgått/, "table");

  await app.click("Åtgärder för Lag 1");
  await app.click("Går hem: Birk 1");
  await app.see("Vem spelar med Alva 1? Karin Partnern har gått hem", "dialog");
  await app.press("Enter");
  await app.see("Lag 1 Alva 1 Karin", "table");
  event.run("pair");
  assert(seated(event, 1).join(" ").includes("Karin,Per"), "the round that was played stays");
  assert.doesNotMatch((await app.texts("main")).join(), /Söker partner/);
});

test("a name in two teams is one person, until they are said to be two", async (t) => {
  const box = await sandbox(t);
  const event = new Event(box, 2);
  event.run("add", "Tornen", "Alva 1", "Cleo");
  const app = await box.launch(event.file);
  await app.see("Alva 1 står också i Lag 1.", "table");
  await app.see("0 av 5 spelare");
  await app.checkAccessibility();
  await app.click("Olika personer");
  await app.see("0 av 6 spelare");
  await app.gone("table .caution");
  event.run("pair");
});

test("the club's people are found in the one field, and bring their details", async (t) => {
  const box = await sandbox(t);
  const earlier = box.path("Chock/earlier.chock");
  mkdirSync(dirname(earlier));
  box.chock("new", earlier, "--name", "Förra");
  box.chock("add", earlier, "", "Åsa Öberg", "Bo Alm", "--club", "SK Tornet");
  const app = await box.launch(new Event(box, 0).file);
  await app.type("ober");
  await app.see("Lägg till Åsa Öberg SK Tornet", "tr.selected");
  await app.type("\nbo alm & Ny Spelare\n");
  await app.see(/Åsa Öberg Söker partner SK Tornet .*Bo Alm SK Tornet Ny Spelare/, "table");
  await app.see("3 av 3 spelare");
});

test("the projector and the phones show who seeks a partner, and then the new pairs", async (t) => {
  const box = await sandbox(t);
  const room = await Room.open(box, "1280x720", "dark");
  const [event, singles] = [new Event(box, 0, "--fee", 50), SINGLES.slice(5, 12)];
  event.run("set", "--short-names", "off", "--swish", "1234567890");
  event.run("import", box.write("list.csv", SIGNED_UP));
  await room.host(event);
  const atTheDoor = (steps: (app: App) => Promise<void>) =>
    room.atTheDesk((app) => app.go("teams").then(() => steps(app)));
  await atTheDoor((app) => app.type(`${singles.join("\n")}\n`));
  const shown = await room.expect("teams", "Söker partner", [...singles, "Lussekatterna"]);
  assert(!shown.includes("Amir"), "one who has not come seeks nobody");

  const [address, phone] = [`127.0.0.1:${await freePort()}`, await Phone.start(box)];
  box.start(box.chockBinary, "serve", event.file, "--listen", address);
  await until("the server", async () => (await fetch(`http://${address}/`)).ok);
  await phone.open(`http://${address}/`);
  await phone.see(/^Söker partner Jon Bok, .* och Ängla Östlund$/, ".callout");

  await atTheDoor((app) => app.click("Lotta ihop lag"));
  const pairs = saved(event).teams.flatMap(({ name }) => (name.includes("&") ? name : []));
  assert.equal(pairs.length, 3);
  await room.expect("teams", "Nytt lag", pairs);
  await phone.see("Nya lag", ".callout");
  for (const pair of pairs) await phone.see(pair, ".callout");
  await phone.checkAccessibility();
  await phone.quit();
});

test("in a long list the latest row is in sight, and the keys work after the mouse", async (t) => {
  const box = await sandbox(t);
  const event = new Event(box, 40, "--fee", 50, "--rounds", 3);
  const app = await box.launch(event.file);
  const isInSight = (): Promise<boolean> =>
    app.evaluate(() => {
      const row = [...document.querySelectorAll("tr.latest")].at(-1);
      const { x, y, height } = row?.getBoundingClientRect() ?? new DOMRect();
      return Boolean(row?.contains(document.elementFromPoint(x + 9, y + height / 2)));
    });
  await app.click("Lag 2 är här");
  await app.type("+");
  await app.see("2 av 80 har betalat");
  for (const text of ["35", "11", "Ada Al", "Bea Bo", "Cia Ek", "Dan Ås"]) {
    await app.type(`${text}\n`);
    await until(`${text} is in sight`, isInSight);
  }
  await app.click("Lotta ihop lag");
  await until("the new teams are in sight", isInSight);

  event.run("pair", "--everyone");
  for (const name of ["Eva Ny", "Fia Ny"]) event.run("player", name);
  await app.see("2 utan partner");
  await app.type("lag 35");
  await app.click("Åtgärder för Lag 35");
  await app.click("Går hem: Alva 35");
  const height = (): Promise<number> =>
    app.evaluate(() => document.querySelector("dialog")?.offsetHeight ?? 0);
  const opened = await height();
  await app.click("Fia Ny Söker partner");
  assert.equal(await height(), opened, "a dialog that shrinks moves the choice from the pointer");
  await app.click("Någon annan");
  await app.type("Gun Ny\n");
  await app.see("Lag 35 Gun Ny", "table");
});
