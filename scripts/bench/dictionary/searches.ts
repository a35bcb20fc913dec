import { existsSync } from "node:fs";
import { createAlphabet } from "../../../wasm/alphabet.ts";
import { loadEngine } from "../../../wasm/engine.ts";
import type { Dictionary } from "../../../wasm/types.ts";
import type { Case, Figures, Goal, Options, Suite } from "../suite.ts";
import { race } from "../timing.ts";
import { nativeLookups } from "./dawgdic.ts";
import { mapValues, OURS } from "./field.ts";
import { engineBytes, wordsText } from "./inputs.ts";
import { aheadOf, checkAgreement, timeQueries } from "./lookups.ts";
import { cspell } from "./peers.ts";
import { grids, patterns, wordQueries } from "./queries.ts";
import { cspellTracer, fuzzyFinder, regExpMatcher } from "./search_peers.ts";

/** Debian's `wukrainian`. */
const UKRAINIAN = {
  path: "/usr/share/dict/ukrainian",
  alphabet: "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя'-",
};

type Run = (ours: Dictionary, words: string[]) => Promise<Figures>;

function searchCase(name: string, unit: string, goal: Goal, run: Run): Case {
  return {
    name,
    unit,
    goal,
    async run(options: Options) {
      const engine = await loadEngine(await engineBytes());
      const words = wordsText(options).split("\n");
      return run(engine.open(engine.compile(words).toBytes()), words);
    },
  };
}

/** Microseconds a query for each asker. */
function timeSearches<Query>(
  askers: Record<string, (query: Query) => unknown>,
  queries: readonly Query[],
): Promise<Figures> {
  const runners = mapValues(askers, (ask) => () => queries.map((query) => ask(query)));
  return race(runners, () => undefined, queries.length * 1000);
}

const hasEach: Run = (ours, words) => {
  const queries = wordQueries(words);
  const text = queries.join(" ");
  const native = nativeLookups(words, queries);
  const known = new Set(words);
  const expected = queries.map((query) => Number(known.has(query))).join();
  const runners = { [OURS]: () => ours.hasEach(text), ...native && { dawgdic: native } };
  for (const [name, run] of Object.entries(runners)) {
    if (run().join() !== expected) throw new Error(`The answers of ${name} differ from a Set's.`);
  }
  return race(runners, () => undefined, queries.length);
};

/** Whether `a` is within `edits` of `b`, by the definition. */
function isNear(a: string, b: string, edits: number): boolean {
  if (edits < 0 || a === b) return edits >= 0;
  if (a[0] === b[0]) return isNear(a.slice(1), b.slice(1), edits);
  const skips = [[1, 1], [1, 0], [0, 1], ...a[0] === b[1] && a[1] === b[0] ? [[2, 2]] : []];
  return skips.some(([i, j]) => isNear(a.slice(i), b.slice(j), edits - 1));
}

function near(edits: number, count: number): Run {
  return (ours, words) => {
    const fuzzyGet = fuzzyFinder(words);
    const queries = wordQueries(words, count);
    // A swap is two edits to MiniSearch, so it is asked for twice as many, and its answers sifted.
    checkAgreement({
      [OURS]: (query) => ours.near(query, edits).sort(),
      MiniSearch: (query) =>
        [...fuzzyGet(query, 2 * edits).keys()].filter((word) => isNear(word, query, edits)).sort(),
    }, queries);
    return timeSearches<string>({
      [OURS]: (query) => ours.near(query, edits),
      MiniSearch: (query) => fuzzyGet(query, edits),
    }, queries);
  };
}

const matching: Run = (ours, words) => {
  const askers = {
    [OURS]: (pattern: string) => ours.matching(pattern),
    RegExp: regExpMatcher(words),
  };
  const queries = patterns(words, 100);
  checkAgreement(askers, queries);
  return timeSearches(askers, queries);
};

const wordsOnGrid: Run = (ours, words) => {
  const askers = {
    [OURS]: (rows: string[]) => ours.wordsOnGrid(rows),
    cspell: cspellTracer(words, 4),
  };
  const queries = grids(words, 4, 100);
  checkAgreement(
    mapValues(askers, (ask) => (grid: string) => ask(grid.split(" ")).sort()),
    queries.map((rows) => rows.join(" ")),
  );
  return timeSearches(askers, queries);
};

async function hasInUkrainian(): Promise<Figures> {
  if (!existsSync(UKRAINIAN.path)) return {};
  const lines = createAlphabet(UKRAINIAN).fold(Deno.readTextFileSync(UKRAINIAN.path));
  const words = [...new Set(lines.trim().split("\n"))].sort();
  const engine = await loadEngine(await engineBytes());
  const sets = {
    [OURS]: engine.open(engine.compile(words, UKRAINIAN).toBytes()),
    cspell: cspell.open(cspell.save(words)),
  };
  return timeQueries({ sets }, "has", wordQueries(words, 100_000, UKRAINIAN.alphabet), "fresh");
}

/** Each search beside the usual way to do it. */
export const searchSuite: Suite = {
  name: "searches",
  cases: [
    searchCase("hasEach, a word", "ns", aheadOf("dawgdic", 1, 2), hasEach),
    searchCase("near, 1 edit", "µs", aheadOf("MiniSearch", 4, 8), near(1, 100)),
    searchCase("near, 2 edits", "µs", aheadOf("MiniSearch", 4, 8), near(2, 25)),
    searchCase("matching, half ?", "µs", aheadOf("RegExp", 1.5, 3), matching),
    searchCase("wordsOnGrid, 4×4", "µs", aheadOf("cspell", 2, 4), wordsOnGrid),
    { name: "has, Ukrainian", unit: "ns", goal: aheadOf("cspell", 2.5, 3.5), run: hasInUkrainian },
  ],
};
