import type { Suite } from "../suite.ts";
import { isAscii } from "./contestant.ts";
import { nativeLookups } from "./dawgdic.ts";
import { duel, type Setting, type Sides } from "./duel.ts";
import { proseFor, wordsIn } from "./inputs.ts";
import { grids, jumbles, lookupQueries, patterns, someWords, wordQueries } from "./queries.ts";
import {
  anagramMap,
  bitSets,
  completeBySearch,
  cspellTracer,
  fuzzyFinder,
  regExpMatcher,
  symSpellFinder,
} from "./search_peers.ts";
import { WALK_CASES } from "./walk_cases.ts";

/** A pattern with a star is rare if it has fewer answers than this. */
const MANY_ANSWERS = 500;
const NO_PROSE = "the usual text is English, so give one in the list's language with --queries";

function anagrams(setting: Setting, queries: string[]): Sides {
  const { dictionary, words, alphabet, shared } = setting;
  return {
    queries,
    ours: (letters) => dictionary.anagrams(letters),
    theirs: shared("Map", () => anagramMap(words, alphabet)),
  };
}

function halfBlank({ dictionary, words }: Setting, theirs: Sides["theirs"]): Sides {
  return { queries: patterns(words, 300), ours: (pattern) => dictionary.matching(pattern), theirs };
}

const bitSetsOf = ({ words, alphabet, shared }: Setting) =>
  shared("Bit sets", () => bitSets(words, alphabet));

function starred({ dictionary, words }: Setting, queries: string[]): Sides {
  return {
    queries,
    ours: (pattern) => dictionary.matching(pattern),
    theirs(pattern) {
      const part = pattern.replaceAll("*", "");
      return pattern.endsWith("*")
        ? words.filter((word) => word.includes(part))
        : words.filter((word) => word.endsWith(part));
    },
  };
}

/** Ten patterns with few answers, made from words of the list. */
function rare(setting: Setting, patternOf: (word: string) => string): Sides {
  const all = new Set(someWords(setting.words, 100).map(patternOf));
  return starred(
    setting,
    [...all].filter((one) => setting.dictionary.countMatching(one) < MANY_ANSWERS).slice(0, 10),
  );
}

/** The commonest ending of three letters, which in English is "ing". */
function commonEnding(setting: Setting): Sides {
  const endings = Map.groupBy(someWords(setting.words, 5000), (word) => `*${word.slice(-3)}`);
  const sorted = [...endings].sort(([, a], [, b]) => b.length - a.length);
  return starred(setting, sorted.slice(0, 1).map(([pattern]) => pattern));
}

function hasEach({ dictionary, words, shared }: Setting, asked: string[]): Sides {
  const folded = asked.map(dictionary.fold);
  const native = shared("dawgdic", () => nativeLookups(words));
  const theirs = typeof native === "string" ? native : native(folded);
  const known = new Set(words);
  const byReference = typeof theirs === "string"
    ? () => folded.map((word) => Number(known.has(word)))
    : theirs;
  const ours = (text: string) => dictionary.hasEach(text);
  return {
    queries: [asked.join(" ")],
    ours,
    theirs,
    checked: [ours, byReference],
    operations: asked.length,
  };
}

/** The text to read, unless it would be English for a list of the user's own. */
function prose({ options }: Setting): string | undefined {
  return options.wordsFile !== undefined && options.queriesFile === undefined
    ? undefined
    : proseFor(options);
}

/** Whether `a` is within `edits` of `b`, by the definition. */
function isNear(a: string, b: string, edits: number): boolean {
  if (edits < 0 || a === b) return edits >= 0;
  if (a[0] === b[0]) return isNear(a.slice(1), b.slice(1), edits);
  const skips = [[1, 1], [1, 0], [0, 1], ...a[0] === b[1] && a[1] === b[0] ? [[2, 2]] : []];
  return skips.some(([i, j]) => isNear(a.slice(i), b.slice(j), edits - 1));
}

function nearByMiniSearch(setting: Setting, edits: number, count: number): Sides {
  const fuzzyGet = setting.shared("MiniSearch", () => fuzzyFinder(setting.words));
  const ours = (word: string) => setting.dictionary.near(word, edits);
  // A swap is two edits to MiniSearch, so it is asked for twice as many, and its answers sifted.
  const sifted = (query: string) =>
    [...fuzzyGet(query, 2 * edits).keys()].filter((word) => isNear(word, query, edits)).sort();
  return {
    queries: lookupQueries(setting, count),
    ours,
    theirs: (word) => fuzzyGet(word, edits),
    checked: [(word) => ours(word).sort(), sifted],
  };
}

/** SymSpell takes seconds to index this many, and much memory. */
const MAX_SYMSPELL_WORDS = 500_000;

function nearBySymSpell(setting: Setting): Sides {
  const queries = lookupQueries(setting, 2000);
  const ours = (word: string) => setting.dictionary.near(word, 1);
  if (setting.words.length > MAX_SYMSPELL_WORDS) {
    return { queries, ours, theirs: "its index of so long a list needs too much memory" };
  }
  const theirs = symSpellFinder(setting.words);
  const terms = (word: string) => theirs(word).map(({ term }) => term).sort();
  return { queries, ours, theirs, checked: [(word) => ours(word).sort(), terms] };
}

function onGrid(setting: Setting): Sides {
  const queries = grids(setting.words, 4, 100).map((rows) => rows.join(" "));
  const rowsOf = new Map(queries.map((grid) => [grid, grid.split(" ")]));
  const ours = (grid: string) => setting.dictionary.wordsOnGrid(rowsOf.get(grid) ?? []);
  if (!isAscii(setting)) {
    return { queries, ours, theirs: "our walk of it on a grid reads only ASCII" };
  }
  const trace = cspellTracer(setting.words, 4);
  const theirs = (grid: string) => trace(rowsOf.get(grid) ?? []);
  return { queries, ours, theirs, checked: [ours, (grid) => theirs(grid).sort()] };
}

function fold(setting: Setting): Sides | string {
  const text = prose(setting);
  if (text === undefined) return NO_PROSE;
  const ours = setting.dictionary.fold;
  const theirs = ours(text) === text.toLowerCase()
    ? (some: string) => some.toLowerCase()
    : "it folds this text differently";
  return { queries: [text], ours, theirs };
}

/** Each search beside the strongest way that we know to do it without us. */
export const searchSuite: Suite = {
  name: "searches",
  cases: [
    duel(
      "anagrams, 7 letters",
      "ns",
      ["Map", 2, 4],
      (setting) => anagrams(setting, jumbles(setting, 7, 5000)),
    ),
    duel(
      "anagrams, 12 letters",
      "ns",
      ["Map", 2, 4],
      (setting) => anagrams(setting, jumbles(setting, 12, 5000)),
    ),
    duel(
      "anagrams, 6 and a blank",
      "µs",
      ["Map", 5, 10],
      (setting) =>
        anagrams(setting, jumbles(setting, 7, 500).map((letters) => `${letters.slice(1)}?`)),
    ),
    duel(
      "matching, half ?",
      "µs",
      ["Bit sets", 0.75, 2],
      (setting) => halfBlank(setting, bitSetsOf(setting).matching),
    ),
    duel("matching, half ?", "µs", ["RegExp", 1.5, 3], (setting) => ({
      ...halfBlank(setting, regExpMatcher(setting.words)),
      queries: patterns(setting.words, 100),
    })),
    duel("countMatching, half ?", "µs", ["Bit sets", 2, 4], (setting) => ({
      ...halfBlank(setting, bitSetsOf(setting).count),
      ours: (pattern) => setting.dictionary.countMatching(pattern),
    })),
    duel(
      "matching, rare `*abcd`",
      "µs",
      ["filter", 10, 20],
      (setting) => rare(setting, (word) => `*${word.slice(-4)}`),
    ),
    duel(
      "matching, rare `*abcd*`",
      "µs",
      ["filter", 10, 20],
      (setting) => rare(setting, (word) => `*${word.slice(-6).slice(0, 4)}*`),
    ),
    duel("matching, `*ing`", "µs", ["filter", 2, 4], commonEnding),
    duel("completions, ten", "ns", ["Binary search", 0.5, 1], ({ dictionary, words }) => ({
      queries: someWords(words, 5000).map((word, index) => word.slice(0, 1 + index % 5)),
      ours: (prefix) => dictionary.completions(prefix, { limit: 10 }),
      theirs: (prefix) => completeBySearch(words, prefix, 10),
    })),
    ...WALK_CASES,
    duel("hasEach, a word of prose", "ns", ["dawgdic", 1.5, 3], (setting) => {
      const text = prose(setting);
      return text === undefined ? NO_PROSE : hasEach(setting, wordsIn(text, setting.alphabet));
    }),
    duel(
      "hasEach, a shuffled word",
      "ns",
      ["dawgdic", 1, 2],
      (setting) => hasEach(setting, wordQueries(setting)),
    ),
    duel("near, 1 edit", "µs", ["SymSpell", 1.5, 3], nearBySymSpell),
    duel(
      "near, 1 edit",
      "µs",
      ["MiniSearch", 4, 8],
      (setting) => nearByMiniSearch(setting, 1, 100),
    ),
    duel(
      "near, 2 edits",
      "µs",
      ["MiniSearch", 4, 8],
      (setting) => nearByMiniSearch(setting, 2, 25),
    ),
    duel("wordsOnGrid, 4×4", "µs", ["cspell", 2, 4], onGrid),
    duel("fold, all the prose", "µs", ["toLowerCase", 0.7, 1], fold),
  ],
  legend: {
    Map: "the words by their sorted letters.",
    "Bit sets": "a bit a word for each length, position and letter, over ready strings.",
    RegExp: "tried on the words of that length.",
    filter: "with `endsWith` or `includes`. A rare pattern has under 500 answers.",
    Trie: "a typed array with a place for every letter, walked by the same program.",
    "Masked trie": "the same, with each node's letters as bits.",
    dawgdic: "C++ at `-O3 -march=native`, given words already split and folded.",
    SymSpell: "from `mnemonist`.",
    MiniSearch: "its `fuzzyGet`.",
    cspell: "a direct walk of its nodes, spared sorting its words.",
  },
};
