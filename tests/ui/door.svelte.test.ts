/** The door's keys, typed faster than the shell answers. */
import { describe, expect, test } from "vitest";
import type { DoorRequest, DoorView, FeeLine } from "../../ui/src/lib/bindings";
import { Door } from "../../ui/src/teams/door.svelte";
import { delay, done, elapse, fixture, handlers, received, refusal } from "./shell";

const SLOW = 300;
/** A person's id is their place here. The shell refuses to let Dag in. */
const NAMES = ["Alva", "Birk", "Bo Al", "Bo Ek", "Dag"];

/** A door whose list never catches up with the typing, and what its slow shell has saved. */
function slowDoor() {
  const [door, saved, paid] = [new Door(() => undefined), [] as string[], [] as number[]];
  function view({ search, latest }: DoorRequest): DoorView {
    const rows = NAMES.filter((name) => name.toLowerCase().startsWith(search.trim())).map(
      (name) => ({
        ...{ key: name, title: name, form: { name }, people: [NAMES.indexOf(name)] },
      }),
    );
    const lines = latest.map((player) =>
      fixture<FeeLine>({ player, by: paid.includes(player) ? "swish" : null }),
    );
    return fixture({ search, rows, marked: rows[1] ? null : rows[0]?.key, till: { lines } });
  }
  handlers.ask = async ({ query }) => {
    await delay(SLOW);
    return { value: query.query === "door" && view(query.request) };
  };
  handlers.execute = async ({ command }) => {
    await delay(SLOW);
    if (command.command === "admit") {
      if (command.form.name === "Dag") throw refusal("No room.");
      saved.push(`${command.form.name} is here`);
    } else if (command.command === "pay") {
      paid.push(...command.players);
      saved.push(`${command.players.map((id) => NAMES[id])} pays ${command.by}`);
    } else saved.push(command.command);
    return done();
  };
  /** Presses all the keys at once, and then lets the shell catch up. */
  async function type(keys: string): Promise<void> {
    for (const key of keys) {
      if (key === "\n") door.enter();
      else if (key === "+" || key === "-") door.collect(key === "+" ? "swish" : "cash");
      else door.type(door.search + key);
    }
    await elapse(20 * SLOW);
  }
  return { door, saved, type };
}

test("keys that are typed ahead of the answers act in order, and nobody pays twice", async () => {
  const { door, saved, type } = slowDoor();
  await type("al\n++bi\n-bo e");
  expect(saved).toEqual(["Alva is here", "Alva pays swish", "Birk is here", "Birk pays cash"]);
  expect([door.search, door.error, door.missed]).toEqual(["bo e", undefined, []]);
});

describe.each([
  ["a question", "bo", /↓/],
  ["a search that finds nobody", "x", /./],
  ["a refusal", "dag", /No room/],
])("%s", (_, text, why) => {
  test("gives the text back, and the + after it pays for nobody", async () => {
    const { door, saved, type } = slowDoor();
    await type(`al\n${text}\n+`);
    expect([saved, door.search, door.missed]).toEqual([["Alva is here"], text, []]);
    expect(door.error).toMatch(why);
  });

  test("is listed if the next name has been begun", async () => {
    const { door, saved, type } = slowDoor();
    await type(`${text}\n+bi`);
    expect([saved, door.search, door.error]).toEqual([[], "bi", undefined]);
    expect(door.missed).toEqual([expect.stringContaining(text)]);
    expect(door.missed[0]).toMatch(why);
  });

  test("is not joined to a name that is typed later without looking", async () => {
    const { door, saved, type } = slowDoor();
    await type(`${text}\n+`);
    await type("bi\n");
    expect([saved, door.missed]).toEqual([["Birk is here"], [expect.stringContaining(text)]]);
  });

  test("is not lost when the next name is sent too", async () => {
    const { door, saved, type } = slowDoor();
    await type(`${text}\n+bi\n+`);
    expect(saved).toEqual(["Birk is here", "Birk pays swish"]);
    expect([door.search, door.missed]).toEqual(["", [expect.stringContaining(text)]]);
  });
});

test("Enter on an empty field does nothing, also just after a name", async () => {
  const { door, saved, type } = slowDoor();
  await type("\n+ \n");
  expect([received, door.error]).toEqual([[], undefined]);
  await type("al\n\n\n");
  expect(saved).toEqual(["Alva is here"]);
});
