/** Views that follow the tournament, whoever changes it. */
import { ask, type Result, type View } from "./backend";
import type { Failure, Query } from "./bindings";
import { shell } from "./shell.svelte";
import { onSignal } from "./signals";

export interface Live<Value> {
  /** The latest view. It stays while the next is fetched, so nothing flickers. */
  readonly value: Value | undefined;
  readonly failure: Failure | undefined;
}

/** Fetches a view, and gives the function that shows it. */
type Fetcher = () => Promise<() => void>;

let fetchers: Fetcher[] = [];
let revision = 0;
let fetching: Promise<unknown> = Promise.resolve();

/** Resolves once every live view shows this revision of the tournament, or a later one. */
export function catchUp(wanted: number): Promise<unknown> {
  if (wanted > revision) {
    revision = wanted;
    // Shown together, they cost one frame and never disagree.
    const fetched = Promise.all(fetchers.map((fetch) => fetch()));
    fetching = fetched.then((views) => views.forEach((show) => show()));
  }
  return fetching;
}

onSignal("changed", catchUp);

/**
 * Keeps what `source` gives up to date while the calling component is mounted: it is called again
 * when state that it reads changes, and when the tournament or the language does.
 */
export function live<Value>(source: () => Promise<Result<Value>> | undefined): Live<Value> {
  let result = $state.raw<Result<Value>>();
  let [asked, shown] = [0, 0];

  async function fetch(): ReturnType<Fetcher> {
    const turn = ++asked;
    const answer = await source();
    return () => {
      if (turn > shown) [result, shown] = [answer, turn];
    };
  }

  $effect(() => {
    void shell.language;
    void fetch().then((show) => show());
    fetchers = [...fetchers, fetch];
    return () => (fetchers = fetchers.filter((other) => other !== fetch));
  });

  return {
    get value() {
      return result?.value;
    },
    get failure() {
      return result?.failure;
    },
  };
}

/** The live answer to a query; none while `question` gives none. */
export function query<Q extends Query>(question: () => Q | undefined): Live<View<Q["query"]>> {
  return live(() => {
    const asked = question();
    return asked && ask(asked);
  });
}
