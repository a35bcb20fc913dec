// The cases that ask questions. They use nothing of Deno's, so a browser runs them too.

import type { Figures, Goal } from "../suite.ts";
import { race } from "../timing.ts";
import type { WordSet } from "./contestant.ts";
import { type Field, mapValues, OURS } from "./field.ts";
import { freshCopy, lookupQueries, prefixQueries, racks } from "./queries.ts";

export interface FieldCase {
  readonly name: string;
  readonly unit: string;
  readonly goal?: Goal;
  run(field: Field): Figures | Promise<Figures>;
}

/** Fewer lookups than this are repeated, so that a run is long enough to time. */
const MIN_QUERIES = 50_000;
/** A sample is enough where strings are not reused. */
const FRESH_QUERIES = 100_000;
const SMALL_SET = 1000;
const WARM_UP = { calls: 3000, queries: 50 };

type Ask = (query: string) => unknown;
type Loop = (ask: Ask, queries: readonly string[]) => number;

export function aheadOf(peer: string, must: number | undefined, aim: number): Goal {
  return { of: peer, to: OURS, bound: "at least", must, aim };
}

export function shareOf(peer: string, must: number, aim: number): Goal {
  return { of: OURS, to: peer, bound: "at most", must, aim };
}

/** Throws unless everyone gives the same answer to every query. */
export function checkAgreement(askers: Record<string, Ask>, queries: readonly string[]): void {
  const [first, ...others] = Object.values(askers);
  for (const query of queries) {
    const expected = String(first?.(query));
    if (others.every((ask) => String(ask(query)) === expected)) continue;
    const answers = mapValues(askers, (ask) => ask(query));
    throw new Error(
      `The answers to "${query.slice(0, 80)}" differ: ${JSON.stringify(answers).slice(0, 2000)}`,
    );
  }
}

let loopsMade = 0;

/**
 * A loop that is new to the JIT, so that it sees one callee there, as in a real program. It is first
 * called many times on `few` queries: V8 gives its best code only to a function that is called often,
 * and that makes a `Set` much quicker.
 */
function newLoop(ask: Ask, few: readonly string[]): Loop {
  const body = "let yes = 0; for (const query of queries) if (ask(query)) yes++; return yes;";
  const loop = new Function("ask", "queries", `${body} // ${loopsMade++}`) as Loop;
  const own = few.map(freshCopy);
  for (let call = 0; call < WARM_UP.calls; call++) loop(ask, own);
  return loop;
}

/** Nanoseconds a query for each contestant that has the method. */
export function timeQueries(
  field: Pick<Field, "sets">,
  method: keyof WordSet,
  queries: readonly string[],
  strings: "fresh" | "reused",
): Promise<Figures> {
  const askers = mapValues(field.sets, (words): Ask | undefined => words[method]);
  checkAgreement(askers, queries);
  const repeats = method === "wordsFrom" ? 1 : Math.ceil(MIN_QUERIES / queries.length);
  const repeated = (texts: readonly string[]): string[] => Array(repeats).fill(texts).flat();
  const runners = mapValues(askers, (ask) => {
    const loop = newLoop(ask, queries.slice(0, method === "wordsFrom" ? 0 : WARM_UP.queries));
    // Nobody shares strings: V8 changes one that is looked up in a `Set`, which slows its next reader.
    const own = strings === "reused" ? repeated(queries.map(freshCopy)) : [];
    return (fresh: string[] | undefined) => loop(ask, fresh ?? own);
  });
  const all = repeated(queries);
  return race(runners, () => strings === "fresh" ? all.map(freshCopy) : undefined, all.length);
}

function rackCase(size: number, count: number, must: number, aim: number): FieldCase {
  return {
    name: `wordsFrom, ${size} letters`,
    unit: "µs",
    goal: aheadOf("cspell", must, aim),
    async run(field) {
      const queries = racks(field.words, size, count);
      const times = await timeQueries(field, "wordsFrom", queries, "reused");
      return mapValues(times, (nanoseconds) => nanoseconds / 1000);
    },
  };
}

export const LOOKUP_CASES: readonly FieldCase[] = [
  {
    name: "has, fresh strings",
    unit: "ns",
    goal: aheadOf("cspell", 2.5, 3.5),
    run: (field) => timeQueries(field, "has", lookupQueries(field, FRESH_QUERIES), "fresh"),
  },
  {
    name: "has, reused strings",
    unit: "ns",
    // No must: which one wins turns on the size of the processor's last cache.
    goal: { of: "Set", to: OURS, bound: "at least", aim: 1.5 },
    run: (field) => timeQueries(field, "has", lookupQueries(field), "reused"),
  },
  {
    name: "has, 1,000 reused strings",
    unit: "ns",
    run: (field) => timeQueries(field, "has", lookupQueries(field, SMALL_SET), "reused"),
  },
  {
    name: "hasPrefix, fresh strings",
    unit: "ns",
    goal: aheadOf("cspell", 3, 4),
    run: (field) => timeQueries(field, "hasPrefix", prefixQueries(field, FRESH_QUERIES), "fresh"),
  },
  rackCase(7, 300, 2, 3),
  rackCase(12, 100, 1.75, 2.5),
  rackCase(20, 25, 1.5, 2),
];
