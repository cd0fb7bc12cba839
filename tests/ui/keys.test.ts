/** The small parts of key entry. */
import { beforeEach, describe, expect, test, vi } from "vitest";
import { DeleteKey } from "../../ui/src/round/delete-key";
import { QuickScore } from "../../ui/src/round/quick-score";
import { rowCache } from "../../ui/src/round/row-cache";

const system = vi.hoisted(() => ({ MAC: true }));
vi.mock("../../ui/src/lib/system", () => system);

describe("a quick score", () => {
  const games = new QuickScore({ code: "games", length: 4 });

  test.each([
    ["", "3", { text: "3-" }],
    ["3-", "1", { text: "3-1", complete: true }],
    ["2-", "h", { text: "2½-" }],
    ["0-", "½", { text: "½-" }],
    ["2-", ",", { text: "2," }],
    ["2,", "5", { text: "2½-" }],
    ["3½-", "0", { text: "3½-½", complete: true }],
    ["3½-", "h", { text: "3½-½", complete: true }],
    ["", "h", { text: "½-" }],
    ["3-1", "0", undefined],
  ])("makes of %j and %j: %j", (text, key, wanted) => {
    expect(games.withKey(text, key)).toEqual(wanted);
  });

  test("has no halves in a match to a target", () => {
    expect(new QuickScore({ code: "target", length: 2 }).withKey("1-", "h")).toBeUndefined();
  });

  test("is off where a score can have two digits", () => {
    const long = new QuickScore({ code: "target", length: 9 });
    expect(long.withKey("", "1")).toBeUndefined();
    expect(long.examples()).toEqual([{ keys: "9-8 Enter", score: "9–8" }]);
  });

  test("is shown by examples that fit the match", () => {
    expect(games.examples()).toEqual([
      { keys: "3 1", score: "3–1" },
      { keys: "2 H 1", score: "2½–1½" },
    ]);
  });
});

describe("Backspace in an empty field", () => {
  const event = (key: string, repeat = false) => new KeyboardEvent("keydown", { key, repeat });
  beforeEach(() => void (system.MAC = true));

  test.each([
    [true, "Delete"],
    [false, "Backspace"],
  ])("where MAC is %s stands for %s", (mac, key) => {
    system.MAC = mac;
    expect(new DeleteKey().read(event("Backspace"), true)).toBe(key);
  });

  test("clears nothing when it is held down", () => {
    expect(new DeleteKey().read(event("Backspace", true), true)).toBe("Backspace");
  });

  test("clears nothing after typing, until the cursor has moved", () => {
    const keys = new DeleteKey();
    keys.read(event("w"), true);
    keys.read(event("Backspace"), false);
    expect(keys.read(event("Backspace"), true)).toBe("Backspace");
    keys.read(event("ArrowUp"), true);
    expect(keys.read(event("Backspace"), true)).toBe("Delete");
  });
});

test("an unchanged row keeps its object from one list to the next", () => {
  const reuse = rowCache();
  const before = reuse([{ score: "2-0" }, { score: "" }]);
  const after = reuse([{ score: "2-0" }, { score: "1-2" }]);
  expect(after[0]).toBe(before[0]);
  expect(after[1]).toEqual({ score: "1-2" });
});
