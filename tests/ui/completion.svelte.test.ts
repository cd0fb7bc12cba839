import { describe, expect, test } from "vitest";
import type { PlayerForm, Suggestion } from "../../ui/src/lib/bindings";
import { Completion, namesCompleted } from "../../ui/src/teams/completion.svelte";
import { blankPlayer } from "../../ui/src/teams/forms";

const player = (name: string, more?: Partial<PlayerForm>) => ({ ...blankPlayer(), name, ...more });

const CLUB = [player("Hanna Lind", { club: "SK Tornet", rating: 1500 }), player("Bo Hansson")];

function suggest(typed: string): Suggestion[] {
  const [text, lower] = [typed.toLowerCase(), (form: PlayerForm) => form.name.toLowerCase()];
  const found = CLUB.filter((form) => lower(form).includes(text));
  return found.map((form) => ({ form, partner: false, certain: lower(form) === text }));
}

describe("a name field", () => {
  function field(start = blankPlayer()) {
    const form = $state({ player: start });
    const set = (changed: PlayerForm) => {
      form.player = changed;
    };
    const found = () => suggest(form.player.name);
    return { form, completion: new Completion(() => form.player, set, found) };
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

  test("completes a name that was left before its suggestions came, and not the next", async () => {
    const { form, completion } = field();
    completion.type("hanna lind");
    const left = form.player;
    completion.blur(Promise.resolve(suggest(left.name)));
    form.player = blankPlayer();
    await namesCompleted();
    expect([left, form.player]).toEqual([CLUB[0], blankPlayer()]);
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
