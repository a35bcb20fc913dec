// The cases that ask every contestant the same questions. browser.ts runs this file in a page too.

import type { Case, Figures, Goal } from "../suite.ts";
import { race } from "../timing.ts";
import { aheadOf, type Ask, checkAgreement, newLoop, timeContest } from "./contest.ts";
import { askersOf, createField, type Field } from "./field.ts";
import type { WordSet } from "./peers.ts";
import { freshCopy, lookupQueries, prefixQueries, racks } from "./queries.ts";

/** Fewer lookups than this are repeated, so that a run is long enough to time. */
const MIN_QUERIES = 50_000;
/** A sample is enough where strings are not reused. */
export const SAMPLE = 100_000;
/** V8 gives its best code only to a function that is called often, and a `Set` gains much by it. */
const WARM_UP = { calls: 3000, queries: 50 };

/** Checks the answers, and then gives each asker's nanoseconds for one. */
export function timeLookups(
  askers: Record<string, Ask>,
  queries: string[],
  isFresh: boolean,
): Promise<Figures> {
  checkAgreement(askers, queries);
  const repeats = Math.ceil(MIN_QUERIES / queries.length);
  const repeated = (texts: string[]): string[] => Array(repeats).fill(texts).flat();
  const runners = Object.entries(askers).map(([name, ask]) => {
    const loop = newLoop<string>();
    const few = queries.slice(0, WARM_UP.queries).map(freshCopy);
    for (let call = 0; call < WARM_UP.calls; call++) loop(ask, few);
    // Nobody shares strings: V8 changes one that a `Set` looks up, which slows its next reader.
    const own = isFresh ? [] : repeated(queries.map(freshCopy));
    return [name, (fresh: string[] | undefined) => loop(ask, fresh ?? own)];
  });
  const all = repeated(queries);
  const prepare = () => isFresh ? all.map(freshCopy) : undefined;
  return race(Object.fromEntries(runners), all.length, prepare);
}

function lookups(method: keyof WordSet, strings: string, count: number, goal?: Goal): Case<Field> {
  const queriesOf = method === "has" ? lookupQueries : prefixQueries;
  const run: Case<Field>["run"] = (field, note) =>
    timeLookups(askersOf(field, method, note), queriesOf(field, count), strings === "fresh");
  return { name: `${method}, ${strings} strings`, unit: "ns", goal, run };
}

function rackSearches(size: number, count: number, goal: Goal): Case<Field> {
  const run: Case<Field>["run"] = (field, note) => {
    const askers = askersOf(field, "wordsFrom", note);
    return timeContest({ queries: racks(field.words, size, count), askers }, "µs", note);
  };
  return { name: `wordsFrom, ${size} letters`, unit: "µs", goal, run };
}

export const LOOKUP_CASES: readonly Case<Field>[] = [
  lookups("has", "fresh", SAMPLE, aheadOf("cspell", 2.5, 3.5)),
  // No must: which one wins turns on the size of the processor's last cache.
  lookups("has", "reused", Infinity, aheadOf("Set", undefined, 1.5)),
  lookups("has", "1,000 reused", 1000),
  lookups("hasPrefix", "fresh", SAMPLE, aheadOf("cspell", 3, 4)),
  rackSearches(7, 300, aheadOf("cspell", 2, 3)),
  rackSearches(12, 100, aheadOf("cspell", 1.75, 2.5)),
  rackSearches(20, 25, aheadOf("cspell", 1.5, 2)),
];

/** For a page: the figures of each case, by its name. `list` is JSON, which is far quicker to send. */
export async function runLookups(wasm: Uint8Array, list: string): Promise<Record<string, Figures>> {
  const field = await createField(wasm, JSON.parse(list));
  const figures: Record<string, Figures> = {};
  for (const { name, run } of LOOKUP_CASES) figures[name] = await run(field, console.log);
  return figures;
}
