/** Keys that run on from a two-key result stay with its table. */
import { expect, test } from "vitest";
import { Desk, FOUR_GAMES } from "./desk.svelte";
import { elapse } from "./shell";

test.each([
  { keys: "v", after: 999, cursor: 1, text: "2-1v" },
  { keys: "v", after: 1000, cursor: 2, text: "v" },
  { keys: "fs", after: 9999, cursor: 1, text: "2-1fs" },
  { keys: "fv", after: 0, cursor: 2, text: "fv" },
  { keys: "fs", after: 10_000, cursor: 2, text: "fs" },
  { keys: " v1", after: 9999, cursor: 1, text: "2-1 v1" },
  { keys: " v1", after: 10_000, cursor: 2, text: "v1" },
  { keys: " 2", after: 0, cursor: 2, text: "2-" },
  { keys: "m", after: 0, cursor: 2, text: "" },
  { keys: "wo", after: 0, cursor: 2, text: "wo" },
])("$keys after $after ms goes to table $cursor", async ({ keys, after, cursor, text }) => {
  const desk = new Desk(2);
  await desk.type("21");
  await elapse(after);
  await desk.type(keys);
  expect([desk.cursor, desk.entry.text]).toEqual([cursor, text]);
});

test("a run-on that is refused leaves the score saved, and Esc goes on to the next table", async () => {
  const desk = new Desk(2);
  await desk.type("2-0 fs\n");
  expect(desk.entry).toMatchObject({ error: "2-0 fs is impossible", ranOnFrom: { score: "2-0" } });
  desk.press("Escape");
  expect([desk.results, desk.cursor]).toEqual([["2-0", ""], 2]);
});

test("what is meant for the next table goes there, however quickly it comes", async () => {
  const desk = new Desk(4);
  await desk.type("02 12wo:b\n1-0fv\n");
  expect(desk.results).toEqual(["0-2", "1-2", "wo:b", "1-0fv"]);
});

test("Shift does not end a run-on", async () => {
  const desk = new Desk(2);
  await desk.type("21");
  desk.press("Shift", "F");
  expect([desk.cursor, desk.entry.text]).toEqual([1, "2-1F"]);
});

test("nothing runs on from a score that has been changed since", async () => {
  const desk = new Desk(2);
  await desk.type("21");
  desk.setResult(1, "0-2");
  await desk.type("v");
  expect([desk.cursor, desk.entry.text]).toEqual([2, "v"]);
});

test.each([
  [0, ""],
  [1000, "½-"],
])("a ½ that comes %i ms after a score with halves leaves %j", async (after, text) => {
  const desk = new Desk(2, FOUR_GAMES);
  await desk.type("2½1");
  await elapse(after);
  await desk.type("½");
  expect([desk.results, desk.entry.text]).toEqual([["2½-1½", ""], text]);
});

test("a flag that the saved score rules out is the next table's", async () => {
  const desk = new Desk(3);
  await desk.type("02fv+fs\n");
  expect(desk.results).toEqual(["0-2", "fv+fs", ""]);
});

test("H begins a score with half a point for White", async () => {
  const desk = new Desk(1, FOUR_GAMES);
  await desk.type("H3");
  expect(desk.results).toEqual(["½-3½"]);
});
