import { describe, expect, test } from "vitest";
import { toasts } from "../../ui/src/lib/toasts.svelte";
import { Desk, FOUR_GAMES } from "./desk.svelte";
import { delay, elapse, fixture, handlers, idle, received } from "./shell";

describe("two keys", () => {
  test("save a result each, in order, however fast they come", async () => {
    const desk = new Desk(5);
    await desk.type("2012222102");
    expect(desk.results).toEqual(["2-0", "1-2", "2-2", "2-1", "0-2"]);
  });

  test("may have a dash between them and an Enter after them", async () => {
    const desk = new Desk(2);
    await desk.type("2-1\n");
    expect([desk.results, desk.cursor, desk.entry.text]).toEqual([["2-1", ""], 2, ""]);
  });

  test("that are impossible stay in the field, and stop the keys behind them", async () => {
    const desk = new Desk(2);
    await desk.type("7021");
    expect(desk.entry).toMatchObject({ text: "7-0", error: "7-0 is impossible" });
    expect(desk.results).toEqual(["", ""]);
  });

  test("that do not end the match wait for more", async () => {
    const desk = new Desk(2);
    await desk.type("10 fv");
    expect([desk.results, desk.entry.reading?.notation]).toEqual([["", ""], "1-0 fv"]);
    await desk.type("\n");
    expect(desk.results).toEqual(["1-0 fv", ""]);
  });

  test("replace a result only after Enter", async () => {
    const desk = new Desk(2);
    await desk.type("21/1\n02");
    expect(desk.results).toEqual(["2-1", ""]);
    await desk.type("\n");
    expect(desk.results).toEqual(["0-2", ""]);
  });

  test("show the second digit only if the save is slow", async () => {
    const desk = new Desk(2);
    const { execute } = handlers;
    handlers.execute = (args) => delay(1000).then(() => execute?.(args));
    desk.press("2", "1");
    await elapse(149);
    expect(desk.entry.text).toBe("2-");
    await elapse(1);
    expect([desk.entry.text, desk.entry.unsent]).toEqual(["2-1", undefined]);
  });

  test("leave no timer that types into the next table", async () => {
    const desk = new Desk(2);
    await desk.type("21");
    await elapse(1000);
    expect(desk.entry.text).toBe("");
  });

  test("take halves, however they are spelt", async () => {
    const desk = new Desk(6, FOUR_GAMES);
    await desk.type("402h1h1,520h32,5-1,5");
    expect(desk.results).toEqual(["4-0", "2½-1½", "1½-2½", "½-3½", "2½-1½", ""]);
    expect(desk.entry.text).toBe("");
  });
});

describe("the cursor", () => {
  test("passes over finished tables and matches in the queue, and wraps round", async () => {
    const desk = new Desk(5);
    desk.setResult(3, "2-0");
    desk.update(4, { seat: fixture({ queue: 1 }) });
    desk.press("ArrowDown");
    await desk.type("21");
    expect(desk.cursor).toBe(5);
    await desk.type("21");
    expect(desk.cursor).toBe(1);
  });

  test("stops at the ends of the list", () => {
    const desk = new Desk(2);
    desk.press("ArrowUp");
    expect(desk.cursor).toBe(1);
    desk.press("ArrowDown", "ArrowDown");
    expect(desk.cursor).toBe(2);
  });

  test("says so when it leaves text unsaved, but not when Esc drops it", async () => {
    const desk = new Desk(2);
    await desk.type("10");
    desk.press("Escape", "ArrowDown");
    expect(toasts).toEqual([]);
    await desk.type("10");
    desk.press("ArrowUp");
    expect(toasts).toMatchObject([{ tone: "warning", text: expect.stringMatching(/1-0.* 2/) }]);
  });
});

describe("a search", () => {
  test("leads to a table by its number or by a player", async () => {
    const desk = new Desk(4);
    await desk.type("/3\n20/birk 4\nwo:b\n");
    expect(desk.results).toEqual(["", "wo:b", "2-0", ""]);
  });

  test("that finds nothing enters nothing", async () => {
    const desk = new Desk(2);
    await desk.type("/9\n20");
    expect([desk.entry.search, received]).toEqual(["920", []]);
  });

  test("offers open tables first, and the arrows go round them", async () => {
    const desk = new Desk(3);
    desk.setResult(1, "2-0");
    await desk.type("/alva");
    expect(desk.entry.found.map(({ table }) => table)).toEqual([2, 3, 1]);
    desk.press("ArrowUp", "Enter");
    expect(desk.cursor).toBe(1);
  });

  test("by number finds the match that was sent to that table", async () => {
    const desk = new Desk(3);
    desk.setResult(1, "2-0");
    desk.update(3, { seat: fixture({ table: 1 }) });
    await desk.type("/1\n");
    expect(desk.cursor).toBe(3);
  });
});

describe("a drawn knockout match", () => {
  test.each([
    ["10", "2-2 / 1-0"],
    ["21", "2-1"],
    ["02", "0-2"],
  ])("takes %s as %s, after Enter", async (keys, result) => {
    const desk = new Desk(1);
    desk.setResult(1, "2-2");
    desk.update(1, { needs_decider: true });
    await desk.type(keys);
    expect([desk.entry.text, desk.results]).toEqual([result, ["2-2"]]);
    await desk.type("\n");
    expect(desk.results).toEqual([result]);
  });
});

test("a result that came in from elsewhere is replaced only by a second Enter", async () => {
  const desk = new Desk(1);
  await desk.type("10");
  desk.setResult(1, "2-2");
  await desk.type("\n");
  expect([desk.results, desk.entry.error]).toEqual([["2-2"], "The table has another result"]);
  await desk.type("\n");
  expect(desk.results).toEqual(["1-0"]);
});

test("a match in play goes on from its games so far", async () => {
  const desk = new Desk(1);
  await desk.type("v\ns");
  expect([desk.results, desk.entry.text]).toEqual([["v"], "v s"]);
});

test("Delete clears a result, M opens the match, and A accepts an undisputed report", async () => {
  const desk = new Desk(2);
  desk.setResult(1, "2-0");
  desk.press("Delete", "m", "a");
  await idle();
  expect([desk.results, desk.entry.panelOpen]).toEqual([["", ""], true]);
  desk.update(1, { undisputed_report: 7 });
  await desk.type("a");
  expect([desk.results, desk.cursor]).toEqual([["2-1", ""], 2]);
});

test("two keys that contradict the games so far wait for Enter", async () => {
  const desk = new Desk(2);
  desk.setResult(1, "v");
  await desk.type("02");
  expect([desk.results, desk.entry.text]).toEqual([["v", ""], "0-2"]);
  await desk.type("\n");
  expect(desk.results).toEqual(["0-2", ""]);
});
