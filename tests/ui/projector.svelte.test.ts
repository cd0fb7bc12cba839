import { flushSync, mount, unmount } from "svelte";
import { describe, expect, onTestFinished, test } from "vitest";
import type { Overview, Projection, WallView } from "../../ui/src/lib/bindings";
import Board from "../../ui/src/projector/Board.svelte";
import { layOut } from "../../ui/src/projector/paging";
import { pinnedScene, programmeFor } from "../../ui/src/projector/programme";
import { takeTurns } from "../../ui/src/projector/turns.svelte";
import { elapse, fixture, handlers } from "./shell";

const PAGE_MS = 9000;
const list = (length: number) => Array.from({ length }, (_, index) => index + 1);
const side = (n: number) => ({ team: { name: `Lag ${n}`, players: "" }, individuals: [] });

function overview(paired: number, complete: number, code: "pair" | "finished" = "pair"): Overview {
  return fixture({ paired_rounds: paired, complete_rounds: complete, next: { step: { code } } });
}

/** A round that has just been paired, after one that is complete. */
function wall(more: Partial<WallView> = {}, { tables = 3, number = 2 } = {}): WallView {
  const matches = list(tables).map((table) => ({
    ...{ table, white: side(2 * table - 1), black: side(2 * table) },
    verdict: { deciders: [] },
  }));
  const round = { number, matches, sections: [{ matches: [...matches.keys()], idle: [] }] };
  const rows = [{ rank: 1, team: side(1).team, values: [] }];
  const standings = { after: 1, tables: [{ rows, columns: [] }] };
  return { ...fixture<WallView>({ round, standings, scoreboard: [], under_way: false }), ...more };
}

describe("the programme", () => {
  const twoMatches = { scoreboard: fixture<WallView["scoreboard"]>([{}, {}]) };
  const round = (parts: object) => ({ round: parts as WallView["round"] });
  const prizes = (is_over: boolean): Partial<WallView> => ({
    prize_giving: fixture({ is_over, revealed: [{}] }),
  });
  const [inPlay, finished] = [overview(2, 1), overview(2, 2, "finished")];

  test.each([
    ["before round 1", overview(0, 0), {}, { first: "teams" }],
    [
      "in round 1",
      overview(1, 0),
      { standings: fixture<WallView["standings"]>({ after: 0 }) },
      { first: "pairings" },
    ],
    ["as a round begins", inPlay, {}, { first: "pairings", second: "standings", lead: 6 }],
    ["under way", inPlay, { under_way: true }, { first: "pairings", second: "standings", lead: 0 }],
    [
      "in a final",
      inPlay,
      { ...twoMatches, ...round({ knockout: true }) },
      { first: "scoreboard" },
    ],
    ["between rounds", overview(2, 2), {}, { first: "standings" }],
    ["at the end", finished, {}, { first: "podium" }],
    ["at the prize-giving", finished, prizes(false), { first: "prize-giving" }],
    [
      "after it",
      finished,
      prizes(true),
      { first: "prize-giving", second: "podium", lead: 6, once: true },
    ],
  ])("%s", (_, state, parts, wanted) => {
    expect(programmeFor(state, wall(parts), false)).toEqual(wanted);
  });

  test("has a break take turns with the usual scene", () => {
    expect(programmeFor(overview(2, 2), wall(), true)).toEqual({
      first: "break",
      second: "standings",
    });
  });

  test("lists rotating partners' seats before it shows a scoreboard", () => {
    const seating = { ...twoMatches, ...round({ individuals: true }) };
    expect(programmeFor(inPlay, wall(seating), false).first).toBe("pairings");
    expect(programmeFor(inPlay, wall({ ...seating, under_way: true }), false).first).toBe(
      "scoreboard",
    );
  });

  test("yields to a pinned scene only while that has something to show", () => {
    const pin = (pinned: Projection["pinned"], message = "", serving = false) =>
      pinnedScene(wall(), { pinned, message }, serving);
    expect([pin("podium"), pin("message"), pin("address")]).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
    expect([pin("standings"), pin("message", "Fika"), pin("address", "", true)]).toEqual([
      "standings",
      "message",
      "address",
    ]);
  });

  test("stays with a second scene that comes once", () => {
    const programme = { first: "prize-giving", second: "podium", lead: 2, once: true } as const;
    const turns = takeTurns(
      () => programme,
      () => 1,
    );
    const scenes = list(4).map(() => (turns.turned(true), turns.scene));
    expect(scenes).toEqual(["prize-giving", "podium", "podium", "podium"]);
  });
});

describe("the board", () => {
  function show(shown: WallView) {
    handlers.ask = () => ({ value: { calls: [] } });
    Object.assign(document, { fonts: { status: "loaded" } });
    const projection: Projection = { pinned: null, message: "" };
    const props = $state({ overview: overview(2, 1), wall: shown, projection, serving: null });
    const board = mount(Board, { target: document.body, props });
    onTestFinished(() => unmount(board));
    flushSync();
    return props;
  }

  /** The scene, with the first table on its page. */
  function showing(): string {
    const read = (name: string) => document.querySelector(`[${name}]`)?.getAttribute(name) ?? "";
    return `${read("data-scene")} ${read("data-table")}`.trim();
  }

  async function nextPages(count: number): Promise<string[]> {
    const pages: string[] = [];
    while (pages.length < count) pages.push(await elapse(PAGE_MS).then(showing));
    return pages;
  }

  test("shows a page for nine seconds, and all of a scene's pages before the next scene", async () => {
    show(wall({ under_way: true }, { tables: 14 }));
    await elapse(PAGE_MS - 1);
    expect(showing()).toBe("pairings 1");
    await elapse(1);
    expect(showing()).toBe("pairings 8");
    expect(await nextPages(2)).toEqual(["standings", "pairings 1"]);
  });

  test("keeps a new round up for six pages, and starts over with the next round", async () => {
    const props = show(wall());
    const sixPages = [...Array(5).fill("pairings 1"), "standings"];
    expect(await nextPages(6)).toEqual(sixPages);
    props.wall = wall({}, { number: 3 });
    flushSync();
    expect(showing()).toBe("pairings 1");
    expect(await nextPages(6)).toEqual(sixPages);
  });

  test("does not restart a page's time when a result comes", async () => {
    const props = show(wall({ under_way: true }));
    await elapse(PAGE_MS - 1);
    props.wall = wall({ under_way: true });
    await elapse(1);
    expect(showing()).toBe("standings");
  });

  test("stays on a pinned scene", async () => {
    show(wall({ under_way: true })).projection.pinned = "pairings";
    expect(await nextPages(2)).toEqual(["pairings 1", "pairings 1"]);
  });
});

describe("pages", () => {
  test.each([
    { lists: [8], across: 2, rows: [[8]] },
    { lists: [9], across: 2, rows: [[5, 4]] },
    { lists: [13], across: 1, rows: [[7], [6]] },
    {
      lists: [25],
      across: 2,
      rows: [
        [7, 7],
        [7, 4],
      ],
    },
    { lists: [3, 3, 3, 3], across: 1, rows: [[9], [3]] },
    { lists: [0], across: 2, rows: [] },
  ])("of $lists in $across columns have $rows rows", ({ lists, across, rows }) => {
    const pages = layOut(lists.map(list), across);
    expect(
      pages.map((page) => page.map((column) => column.flatMap(({ items }) => items).length)),
    ).toEqual(rows);
  });

  test("have every item once and in order, and twelve rows at most", () => {
    for (const length of list(100)) {
      const parts = layOut([list(length)], 2).flat(2);
      expect(parts.flatMap(({ items }) => items)).toEqual(list(length));
      expect(Math.max(...parts.map(({ rows }) => rows))).toBeLessThanOrEqual(12);
    }
  });
});
