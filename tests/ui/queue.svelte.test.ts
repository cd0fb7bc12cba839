/** The one ordered way to the shell, and the views that follow it. */
import { expect, onTestFinished, test } from "vitest";
import { call } from "../../ui/src/lib/backend";
import type { Command } from "../../ui/src/lib/bindings";
import { changesSettled, execute, setChangeHandlers } from "../../ui/src/lib/commands";
import { live, query } from "../../ui/src/lib/query.svelte";
import { setPreferences } from "../../ui/src/lib/shell.svelte";
import { toasts } from "../../ui/src/lib/toasts.svelte";
import {
  callsUnderWay,
  delay,
  done,
  elapse,
  handlers,
  idle,
  LATENCY,
  received,
  refusal,
} from "./shell";

const rounds = (count: number): Command => ({ command: "set-rounds", rounds: count });

/** Has the shell note what it saves. Each change is quicker than the last, to overtake it if it can. */
function saveInto(): unknown[] {
  const saved: unknown[] = [];
  let ms = 1000;
  const save = (what: unknown) => delay((ms /= 2)).then(() => (saved.push(what), done()));
  handlers.execute = ({ command }) => save("rounds" in command ? command.rounds : command.command);
  handlers.set_preferences = ({ preferences }) => save(preferences.printer);
  handlers.close_tournament = () => save("closed");
  return saved;
}

function mounted<Value>(make: () => Value): Value {
  let value: Value | undefined;
  onTestFinished($effect.root(() => void (value = make())));
  return value as Value;
}

test("changes of every kind are saved in the order that they were made", async () => {
  const saved = saveInto();
  void execute(rounds(5));
  void setPreferences({ printer: "Office" });
  void setPreferences({ printer: "Desk" });
  void execute(rounds(6));
  void call("close_tournament");
  await idle();
  expect(saved).toEqual([5, "Office", "Desk", 6, "closed"]);
});

test("a refusal or an internal error does not stop the changes behind it", async () => {
  const failures: unknown[] = [refusal("No"), "broken"];
  handlers.execute = () => (failures.length > 0 ? Promise.reject(failures.shift()) : done());
  const all = Promise.allSettled([1, 2, 3].map((count) => execute(rounds(count))));
  await idle();
  expect(await all).toMatchObject([
    { value: { failure: { message: "No" } } },
    { reason: { message: "execute: broken" } },
    { value: { ok: true } },
  ]);
});

test("a printer that hangs holds no change up, and a slow change no question", async () => {
  const saved = saveInto();
  handlers.print_sheet = () => delay(30_000);
  handlers.read_club_people = () => null;
  void call("print_sheet", { request: { sheet: "rules", selection: {} } });
  void execute(rounds(5));
  void call("read_club_people");
  await elapse(LATENCY);
  expect([callsUnderWay(), received.length]).toEqual([["print_sheet", "execute"], 3]);
  await elapse(1000);
  expect(saved).toEqual([5]);
});

test("the same command twice at once is sent once, unless it is Undo", async () => {
  const saved = saveInto();
  for (const command of [rounds(5), rounds(5), { command: "undo" }, { command: "undo" }] as const) {
    void execute(command);
  }
  await idle();
  expect(saved).toEqual([5, "undo", "undo"]);
});

test("a command is sent as it was when it was given", async () => {
  const saved = saveInto();
  const command = { command: "set-rounds" as const, rounds: 5 };
  void execute(command);
  command.rounds = 9;
  await idle();
  expect(saved).toEqual([5]);
});

test("a change that could not be saved holds later ones until its retry, but not a rescue", async () => {
  handlers.execute = () => Promise.reject(refusal("Disk full", { unsaved: true }));
  handlers.continue_in_copy = () => "copy.chock";
  let answerDialog = () => {};
  setChangeHandlers({
    unsaved: (_, retry) => new Promise((close) => (answerDialog = () => close(retry()))),
    saved: () => {},
  });
  void execute(rounds(5));
  void execute(rounds(6));
  let settled = false;
  void changesSettled().then(() => (settled = true));
  await idle();
  void call("continue_in_copy");
  await idle();
  expect([received, settled]).toEqual([["execute", "continue_in_copy"], false]);

  const saved = saveInto();
  answerDialog();
  await idle();
  expect([saved, settled]).toEqual([[5, 6], true]);
});

test("a change's notices take the place of the last one's", async () => {
  handlers.execute = ({ command }) => done({ notices: [command.command] });
  void execute({ command: "undo" });
  void execute({ command: "redo" });
  await idle();
  expect(toasts.map(({ text }) => text)).toEqual(["redo"]);
});

test("a change resolves, and the app is idle, only once the live views show it", async () => {
  const saved = saveInto();
  handlers.ask = () => ({ value: [...saved] });
  const history = mounted(() => query(() => ({ query: "history" })));
  const shownThen = execute(rounds(5)).then(() => history.value);
  await idle();
  expect(history.value).toEqual([5]);
  expect(await shownThen).toEqual([5]);
});

test("a live view keeps the latest answer, though an earlier one comes later", async () => {
  handlers.qr_code = ({ link }) => delay(link === "slow" ? 1000 : 0).then(() => link);
  let link = $state("slow");
  const code = mounted(() => live(() => call("qr_code", { link })));
  await elapse(LATENCY);
  link = "quick";
  await idle();
  expect([received.length, code.value]).toEqual([2, "quick"]);
});
