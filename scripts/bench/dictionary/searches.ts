// Each search beside the strongest way that we know to do it without us.

import SearchableMap from "minisearch/SearchableMap";
import { SymSpell } from "mnemonist";
import type { Walker } from "../../../wasm/types.ts";
import { type Case, once, type Suite } from "../suite.ts";
import type { NANOSECONDS } from "../timing.ts";
import { aheadOf, type Ask, type Contest, OURS, timeContest } from "./contest.ts";
import { nativeLookups } from "./dawgdic.ts";
import { type Field, isAscii, withShortLetters } from "./field.ts";
import { onField } from "./inputs.ts";
import { cspellTracer } from "./peers.ts";
import * as draw from "./queries.ts";
import { anagramMap, bitSets, completeBySearch, typedTrie } from "./search_peers.ts";
import * as walks from "./walks.ts";

/** A pattern with a star is rare if it has fewer answers than this. */
const MANY_ANSWERS = 500;
/** SymSpell takes seconds to index this many, and much memory. */
const MAX_SYMSPELL_WORDS = 500_000;
const NO_PROSE = "the usual text is English, so give one in the list's language with --queries";
const TOO_WIDE = "it holds a set of letters in 31 bits";

interface Sides<Query> extends Omit<Contest<Query>, "askers"> {
  readonly ours: Ask<Query>;
  /** Or why the peer cannot take part. */
  readonly theirs: Ask<Query> | string;
}

/** Gives the two sides of a case, or why it does not apply. */
type Prepare<Query = string> = (
  field: Field,
) => Sides<Query> | string | Promise<Sides<Query> | string>;

function against<Query>(
  [peer, must, aim]: [peer: string, must: number | undefined, aim: number],
  name: string,
  unit: keyof typeof NANOSECONDS,
  prepare: Prepare<Query>,
): Case<Field> {
  const run = withShortLetters(async (field, note) => {
    const sides = await prepare(field);
    if (typeof sides !== "string" && sides.queries.length > 0) {
      const askers = { [OURS]: sides.ours, [peer]: sides.theirs };
      return await timeContest({ ...sides, askers }, unit, note);
    }
    const reason = typeof sides === "string" ? sides : "the list has no words for it";
    note(`"${name}" is left out: ${reason}.`);
    return {};
  });
  return { name, unit, goal: aheadOf(peer, must, aim), run };
}

const mapOf = once(({ words, alphabet }: Field) => anagramMap(words, alphabet));
const bitSetsOf = once(({ words, alphabet }: Field) => bitSets(words, alphabet));
const dawgdicOf = once(({ words }: Field) => nativeLookups(words));
const miniSearchOf = once(({ words }: Field) =>
  SearchableMap.from(words.map((one) => [one, true]))
);

const anagrams = (length: number, count: number, blank = ""): Prepare => (field) => ({
  queries: draw.jumbles(field, length, count).map((text) => text.slice(blank.length) + blank),
  ours: field.dictionary.anagrams,
  theirs: mapOf(field),
});

const halfBlank = (method: "matching" | "countMatching"): Prepare => (field) => ({
  queries: draw.patterns(field.words, 300),
  ours: field.dictionary[method],
  theirs: bitSetsOf(field)[method],
});

function starred({ dictionary, words }: Field, queries: string[]): Sides<string> {
  function theirs(pattern: string): string[] {
    const part = pattern.replaceAll("*", "");
    return pattern.endsWith("*")
      ? words.filter((word) => word.includes(part))
      : words.filter((word) => word.endsWith(part));
  }
  return { queries, ours: dictionary.matching, theirs };
}

/** Ten patterns with few answers, each of four letters from `start` of a word of the list. */
const rare = (start: number, ending = ""): Prepare => (field) => {
  const parts = draw.someWords(field.words, 100).map((word) => word.slice(start).slice(0, 4));
  const patterns = [...new Set(parts)].map((part) => `*${part}${ending}`)
    .filter((pattern) => field.dictionary.countMatching(pattern) < MANY_ANSWERS);
  return starred(field, patterns.slice(0, 10));
};

/** The commonest ending of three letters, which in English is "ing". */
const commonEnding: Prepare = (field) => {
  const endings = Map.groupBy(draw.someWords(field.words, 5000), (word) => `*${word.slice(-3)}`);
  const sorted = [...endings].sort(([, a], [, b]) => b.length - a.length);
  return starred(field, sorted.slice(0, 1).map(([pattern]) => pattern));
};

const completions: Prepare = ({ dictionary, words }) => ({
  queries: draw.someWords(words, 5000).map((word, index) => word.slice(0, 1 + index % 5)),
  ours: (prefix) => dictionary.completions(prefix, { limit: 10 }),
  theirs: (prefix) => completeBySearch(words, prefix, 10),
});

let copies = 0;

/** A copy of the programs that is new to the JIT, so that it sees one graph, as in a real one. */
const freshWalks = (): Promise<typeof walks> =>
  import(`${import.meta.resolve("./walks.ts")}?${copies++}`);

const scrabble = (hasMasks: boolean): Prepare<walks.Turn> => async (field) => {
  const { words, alphabet, dictionary } = field;
  if (alphabet.length > 31) return TOO_WIDE;
  const racks = draw.racks(words, 7, 16).map((rack) =>
    [...rack].map((one) => alphabet.indexOf(one))
  );
  return {
    queries: walks.playGame(dictionary.walker(), racks),
    ours: (await freshWalks()).moveHasher(dictionary.walker()),
    theirs: (await freshWalks()).moveHasher(typedTrie(words, alphabet, hasMasks)),
  };
};

const square = (hasMasks: boolean): Prepare<number> => async (field) => {
  const { alphabet, engine } = field;
  if (alphabet.length > 31) return TOO_WIDE;
  const words = field.words.filter(({ length }) => length === 5);
  const filler = async (walker: Walker) =>
    (await freshWalks()).fillSquare.bind(null, walker, 5, 100_000);
  return {
    queries: [...new Set(words.map((word) => alphabet.indexOf(word.charAt(0))))].slice(0, 4),
    ours: await filler(engine.compile(words, field).walker()),
    theirs: await filler(typedTrie(words, alphabet, hasMasks)),
  };
};

function hasEach(field: Field, asked: string[]): Sides<string> {
  const { hasEach: ours, fold } = field.dictionary;
  const folded = asked.map(fold);
  const native = dawgdicOf(field);
  const theirs = typeof native === "string" ? native : native(folded);
  const known = new Set(field.words);
  const bySet = () => folded.map((word) => Number(known.has(word)));
  const checked = { ours, theirs: typeof theirs === "string" ? bySet : theirs };
  return { queries: [asked.join(" ")], ours, theirs, checked, operations: asked.length };
}

const inProse: Prepare = (field) =>
  field.prose ? hasEach(field, draw.wordsIn(field.prose, field.alphabet)) : NO_PROSE;

const shuffled: Prepare = (field) => hasEach(field, draw.wordQueries(field));

/** Whether `a` is within `edits` of `b`, by the definition. */
function isNear(a: string, b: string, edits: number): boolean {
  if (edits < 0 || a === b) return edits >= 0;
  if (a[0] === b[0]) return isNear(a.slice(1), b.slice(1), edits);
  const skips = [[1, 1], [1, 0], [0, 1], ...a[0] === b[1] && a[1] === b[0] ? [[2, 2]] : []];
  return skips.some(([i, j]) => isNear(a.slice(i), b.slice(j), edits - 1));
}

const byMiniSearch = (edits: number, count: number): Prepare => (field) => {
  const peer = miniSearchOf(field);
  const ours = (word: string) => field.dictionary.near(word, edits);
  // A swap is two edits to MiniSearch, so it is asked for twice as many, and its answers sifted.
  const sifted = (query: string) =>
    [...peer.fuzzyGet(query, 2 * edits).keys()].filter((word) => isNear(word, query, edits)).sort();
  return {
    queries: draw.lookupQueries(field, count),
    ours,
    theirs: (word) => peer.fuzzyGet(word, edits),
    checked: { ours: (word) => ours(word).sort(), sifted },
  };
};

const bySymSpell: Prepare = (field) => {
  const queries = draw.lookupQueries(field, 2000);
  const ours = (word: string) => field.dictionary.near(word, 1);
  if (field.words.length > MAX_SYMSPELL_WORDS) {
    return { queries, ours, theirs: "its index of so long a list needs too much memory" };
  }
  const peer = SymSpell.from(field.words, { maxDistance: 1, verbosity: 2 });
  const theirs = (word: string) => peer.search(word);
  const terms = (word: string) => theirs(word).map(({ term }) => term).sort();
  return { queries, ours, theirs, checked: { ours: (word) => ours(word).sort(), terms } };
};

const onGrid: Prepare<string[]> = (field) => {
  const rows = draw.racks(field.words, 4, 400);
  const queries = Array.from({ length: 100 }, () => rows.splice(0, 4));
  const ours = field.dictionary.wordsOnGrid;
  if (!isAscii(field)) {
    return { queries, ours, theirs: "our walk of it on a grid reads only ASCII" };
  }
  const theirs = cspellTracer(field.words, 4);
  return { queries, ours, theirs, checked: { ours, theirs: (grid) => theirs(grid).sort() } };
};

const folding: Prepare = ({ prose, dictionary: { fold } }) => {
  if (prose === undefined) return NO_PROSE;
  const lower = (text: string) => text.toLowerCase();
  const theirs = fold(prose) === lower(prose) ? lower : "it folds this text differently";
  return { queries: [prose], ours: fold, theirs };
};

export const searchSuite: Suite = {
  name: "searches",
  cases: onField([
    against(["Map", 2, 4], "anagrams, 7 letters", "ns", anagrams(7, 5000)),
    against(["Map", 2, 4], "anagrams, 12 letters", "ns", anagrams(12, 5000)),
    against(["Map", 5, 10], "anagrams, 6 and a blank", "µs", anagrams(7, 500, "?")),
    against(["Bit sets", 0.75, 2], "matching, half ?", "µs", halfBlank("matching")),
    against(["Bit sets", 2, 4], "countMatching, half ?", "µs", halfBlank("countMatching")),
    against(["filter", 10, 20], "matching, rare `*abcd`", "µs", rare(-4)),
    against(["filter", 10, 20], "matching, rare `*abcd*`", "µs", rare(-6, "*")),
    against(["filter", 2, 4], "matching, `*ing`", "µs", commonEnding),
    against(["Binary search", 0.5, 1], "completions, ten", "ns", completions),
    against(["Trie", 1, 2], "walker, Scrabble moves", "µs", scrabble(false)),
    against(["Masked trie", undefined, 1], "walker, Scrabble moves", "µs", scrabble(true)),
    against(["Trie", 1, 2], "walker, 5×5 fill", "ms", square(false)),
    against(["Masked trie", undefined, 1], "walker, 5×5 fill", "ms", square(true)),
    against(["dawgdic", 1.5, 3], "hasEach, a word of prose", "ns", inProse),
    against(["dawgdic", 1, 2], "hasEach, a shuffled word", "ns", shuffled),
    against(["SymSpell", 1.5, 3], "near, 1 edit", "µs", bySymSpell),
    against(["MiniSearch", 4, 8], "near, 1 edit", "µs", byMiniSearch(1, 100)),
    against(["MiniSearch", 4, 8], "near, 2 edits", "µs", byMiniSearch(2, 25)),
    against(["cspell", 2, 4], "wordsOnGrid, 4×4", "µs", onGrid),
    against(["toLowerCase", 0.7, 1], "fold, all the prose", "µs", folding),
  ]),
  legend: {
    Map: "the words by their sorted letters.",
    "Bit sets": "a bit a word for each length, position and letter, over ready strings.",
    filter: "with `endsWith` or `includes`. A rare pattern has under 500 answers.",
    Trie: "a typed array with a place for every letter, walked by the same program.",
    "Masked trie": "the same, with each node's letters as bits.",
    dawgdic: "C++ at `-O3 -march=native`, given words already split and folded.",
    SymSpell: "from `mnemonist`.",
    MiniSearch: "its `fuzzyGet`.",
    cspell: "a direct walk of its nodes, spared sorting its words.",
  },
};
