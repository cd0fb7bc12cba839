/** Views that follow the tournament, whoever changes it. */
import { ask, type Result, type View } from "./backend";
import type { Failure, Query } from "./bindings";
import { shell } from "./shell.svelte";
import { onSignal } from "./signals";

export interface Live<Value> {
  /** The latest view. It stays while the next is fetched, so nothing flickers. */
  readonly value: Value | undefined;
  readonly failure: Failure | undefined;
  /** Fetches the view again, for a cause that `live` does not follow by itself. */
  refresh: () => Promise<void>;
}

/** Fetches a view, and gives the function that shows it. */
type Fetcher = () => Promise<() => void>;

// eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing is drawn from it
const fetchers = new Set<Fetcher>();
let revision = 0;
let fetching: Promise<unknown> = Promise.resolve();

/** Resolves once every live view shows this revision of the tournament, or a later one. */
export function catchUp(wanted: number): Promise<unknown> {
  if (wanted > revision) {
    revision = wanted;
    // The views are shown together, so that they cost one frame and never disagree.
    const fetched = Promise.all([...fetchers].map((fetch) => fetch()));
    fetching = fetched.then((views) => views.forEach((show) => show()));
  }
  return fetching;
}

onSignal("changed", catchUp);

/**
 * Keeps what `source` gives up to date while the calling component is mounted: it is called again
 * when state that it reads changes, and when the tournament or the language does.
 */
export function live<Value>(
  source: () => Promise<Result<Value>> | undefined,
  { followsTournament = true } = {},
): Live<Value> {
  let result = $state.raw<Result<Value>>();
  let [asked, shown] = [0, 0];

  async function fetch(): ReturnType<Fetcher> {
    const turn = ++asked;
    const answer = await source();
    return () => {
      if (turn > shown) [result, shown] = [answer, turn];
    };
  }

  const refresh = (): Promise<void> => fetch().then((show) => show());

  $effect(() => {
    void shell.language;
    void refresh();
    if (followsTournament) fetchers.add(fetch);
    return () => fetchers.delete(fetch);
  });

  return {
    get value() {
      return result?.value;
    },
    get failure() {
      return result?.failure;
    },
    refresh,
  };
}

/** The live answer to a query; none while `question` gives none. */
export function query<Q extends Query>(question: () => Q | undefined): Live<View<Q["query"]>> {
  return live(() => {
    const asked = question();
    return asked && ask(asked);
  });
}
