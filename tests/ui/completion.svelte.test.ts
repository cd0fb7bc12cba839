import { describe, expect, test } from "vitest";
import type { PlayerForm, Roster } from "../../ui/src/lib/bindings";
import { Completion } from "../../ui/src/teams/completion.svelte";
import { blankPlayer } from "../../ui/src/teams/forms";
import { indexed, suggestAmong } from "../../ui/src/teams/suggestions";
import { fixture } from "./shell";

const player = (name: string, more?: Partial<PlayerForm>) => ({ ...blankPlayer(), name, ...more });

const CLUB = indexed([
  { form: player("Bo Hansson"), partner: null },
  { form: player("Hanna Lind", { club: "SK Tornet", rating: 1500 }), partner: 2 },
  { form: player("Åsa Ek-Öberg"), partner: 1 },
  { form: player("Li Berg", { birth_year: 2010 }), partner: null },
  { form: player("Li Berg", { birth_year: 2014 }), partner: null },
]);
const suggest = suggestAmong(CLUB);

describe("the suggestions", () => {
  const names = (typed: string, beside?: string) =>
    suggest(typed, beside ? player(beside) : undefined).map(({ form }) => form.name);

  test.each([
    ["han", ["Hanna Lind", "Bo Hansson"]],
    ["  LIND  h", ["Hanna Lind"]],
    ["asa oberg", ["Åsa Ek-Öberg"]],
    ["anna", []],
    ["", []],
  ])("for %j are %j", (typed, wanted) => {
    expect(names(typed)).toEqual(wanted);
  });

  test("beside a player have the last partner, and not that player", () => {
    expect(suggest("", player("hanna lind"))).toMatchObject([{ partner: true }]);
    expect(names("", "Hanna Lind")).toEqual(["Åsa Ek-Öberg"]);
    expect(names("han", "Hanna Lind")).toEqual(["Bo Hansson"]);
  });

  test("are certain only of a whole name that nobody shares", () => {
    const certain = (typed: string) => suggest(typed).map((one) => one.certain);
    expect(["hanna lin", "hanna lind", "li berg"].map(certain)).toEqual([
      [false],
      [true],
      [false, false],
    ]);
  });

  test("leave out who has entered, but not a namesake or who has withdrawn", () => {
    const team = (one: PlayerForm, withdrawn: boolean) => ({
      label: { left: withdrawn ? ("withdrawn" as const) : null },
      form: { players: [one, player("Other")] as [PlayerForm, PlayerForm] },
    });
    const teams = [
      team(player("Li Berg", { birth_year: 2010 }), false),
      team(player("Hanna Lind"), true),
    ];
    expect(suggestAmong(CLUB, fixture<Roster>({ teams }))("li").map(({ form }) => form)).toEqual([
      CLUB[4]?.form,
      CLUB[1]?.form,
    ]);
  });

  test("are six at most", () => {
    const many = Array.from({ length: 20 }, (_, n) => ({ form: player(`Al ${n}`), partner: null }));
    expect(suggestAmong(indexed(many))("al")).toHaveLength(6);
  });
});

describe("a name field", () => {
  function field(start = blankPlayer()) {
    const form = $state({ player: start });
    const set = (changed: PlayerForm) => {
      form.player = changed;
    };
    return { form, completion: new Completion(() => form.player, set, suggest) };
  }

  test("keeps half a name as typed when it is left", () => {
    const { form, completion } = field();
    completion.type("han");
    completion.blur();
    expect([form.player, completion.suggestions]).toEqual([player("han"), []]);
  });

  test("takes a whole name's spelling and details, but keeps those that were typed", () => {
    const { form, completion } = field(player("", { rating: 1600 }));
    completion.type("hanna lind");
    completion.blur();
    expect(form.player).toEqual(player("Hanna Lind", { club: "SK Tornet", rating: 1600 }));
  });

  test("drops the details with the name that brought them, unless they were changed", () => {
    const { form, completion } = field();
    completion.type("Hanna Lind");
    completion.blur();
    form.player.rating = 1700;
    completion.type("Hanna Lindgren");
    expect(form.player).toEqual(player("Hanna Lindgren", { rating: 1700 }));
  });

  test("keeps a newcomer new once the list is closed", () => {
    const { form, completion } = field();
    completion.type("Hanna Lind");
    completion.close();
    completion.blur();
    expect(form.player).toEqual(player("Hanna Lind"));
  });

  test("has arrows that go round the suggestions and the typed text", () => {
    const { completion } = field();
    completion.type("han");
    const visited = [1, 1, 1, -1].map((by) => (completion.move(by), completion.index));
    expect(visited).toEqual([0, 1, -1, 1]);
  });

  test("that holds a name opens its list on an arrow, and not on the focus", () => {
    const { completion } = field(player("Hanna"));
    completion.focus();
    expect(completion.suggestions).toEqual([]);
    completion.move(1);
    expect([completion.suggestions.length, completion.highlighted]).toEqual([1, undefined]);
  });
});
