// The dictionary beside its peers, and what it costs to build and to hold.

import { existsSync } from "node:fs";
import { brotliCompressSync } from "node:zlib";
import { createAlphabet } from "../../../wasm/alphabet.ts";
import { compileGraph } from "../../../wasm/compile.ts";
import { type Dictionary, loadEngine, MAX_LENGTH } from "../../../wasm/mod.ts";
import type { Case, Goal, Suite } from "../suite.ts";
import { bytesHeldBy, NANOSECONDS, race } from "../timing.ts";
import { aheadOf, mapEntrants, OURS, shareOf } from "./contest.ts";
import { entriesOf, type Entry, type Field, withShortLetters } from "./field.ts";
import { fieldFor, onField } from "./inputs.ts";
import { LOOKUP_CASES, SAMPLE, timeLookups } from "./lookups.ts";
import { cspell } from "./peers.ts";
import { multiply, wordQueries } from "./queries.ts";
import { anagramMap, bitSets, typedTrie } from "./search_peers.ts";

type Measure<T> = (entry: Entry, field: Field) => T;

function timed(name: string, goal: Goal, job: Measure<unknown>): Case<Field> {
  const run: Case<Field>["run"] = (field, note) =>
    race(mapEntrants(entriesOf(field), note, (entry) => () => job(entry, field)), NANOSECONDS.ms);
  return { name, unit: "ms", goal, run };
}

function weighed(name: string, goal: Goal, bytesOf: Measure<number>): Case<Field> {
  const run: Case<Field>["run"] = (field, note) =>
    mapEntrants(entriesOf(field), note, (entry) => bytesOf(entry, field) / 1000);
  return { name, unit: "KB", goal, run };
}

const compressedBytes: Measure<number> = ({ file }) => brotliCompressSync(file).length;

const loadedBytes: Measure<number> = ({ open, file }, { engine }) =>
  open === engine.open
    ? engine.open(file).stats().memoryBytes
    : bytesHeldBy(() => open(file.slice()));

const coldStart: Case<Field> = {
  name: "Bytes to first answer, cold Wasm",
  unit: "ms",
  run({ wasm, file }) {
    async function start(): Promise<boolean> {
      // With a random custom section, so that V8 cannot reuse what it has compiled before.
      const section = [0, ...crypto.getRandomValues(new Uint8Array(8))];
      const engine = await loadEngine(Uint8Array.from([...wasm, 0, section.length, ...section]));
      return engine.open(file).has("rain");
    }
    return race({ [OURS]: start }, NANOSECONDS.ms);
  },
};

export const dictionarySuite: Suite = {
  name: "dictionary",
  cases: onField([
    ...LOOKUP_CASES,
    timed(
      "Compile a sorted list",
      aheadOf("cspell", 10, 20),
      ({ build }, { words }) => build(words),
    ),
    weighed("File size after brotli", shareOf("kamilmielnik", 1, 0.9), compressedBytes),
    timed(
      "Bytes to first answer",
      aheadOf("Set", 15, 25),
      ({ open, file }) => open(file).has("rain"),
    ),
    coldStart,
    weighed("Memory once loaded", shareOf("Set", 0.25, 0.125), loadedBytes),
  ]),
  legend: {
    [OURS]: "the public `Dictionary`, opened from its file.",
    Set: "a `Set` of a text file's lines.",
    cspell: "`cspell-trie-lib`, from its binary form. Racks walk its nodes directly.",
    kamilmielnik: "`@kamilmielnik/trie`, from its serialised form.",
    "JS control": "our own layout, read by plain JavaScript.",
  },
};

/** `ours` asks whatever makes a new dictionary build all of an index. */
function indexCases(
  name: string,
  ours: (dictionary: Dictionary) => unknown,
  peer: string,
  theirs: (words: string[], alphabet: string) => unknown,
): Case<Field>[] {
  const time = withShortLetters(({ engine, file, words, alphabet }) => {
    const runners = { [OURS]: ours, [peer]: () => theirs(words, alphabet) };
    return race(runners, NANOSECONDS.ms, () => engine.open(file));
  });
  const memory = withShortLetters(({ engine, file, words, alphabet }) => {
    const dictionary = engine.open(file);
    const before = dictionary.stats().memoryBytes;
    const inHeap = bytesHeldBy(() => ours(dictionary));
    const inWasm = dictionary.stats().memoryBytes - before;
    const text = words.join("\n");
    const inPeer = bytesHeldBy(() => theirs(text.split("\n"), alphabet));
    return { [OURS]: (inWasm || inHeap) / 1000, [peer]: inPeer / 1000 };
  });
  return [
    { name: `${name}, time`, unit: "ms", goal: shareOf(peer, 1, 1), run: time },
    { name: `${name}, memory`, unit: "KB", goal: shareOf(peer, 0.5, 0.5), run: memory },
  ];
}

function askEachLength({ anagrams, alphabet }: Dictionary): void {
  for (let length = 1; length <= MAX_LENGTH; length++) anagrams(alphabet.charAt(0).repeat(length));
}

export const indexSuite: Suite = {
  name: "indexes",
  cases: onField([
    ...indexCases("Anagrams", askEachLength, "Map", anagramMap),
    ...indexCases("Patterns", ({ countMatching }) => countMatching("*"), "Bit sets", bitSets),
    ...indexCases("Walker", ({ walker }) => walker(), "Trie", typedTrie),
  ]),
  legend: {
    [OURS]:
      "on top of the open dictionary. A peer starts from ready strings, and its memory counts those that it keeps.",
  },
};

const UKRAINIAN = "/usr/share/dict/ukrainian";

/** Only the strongest peer runs: on so long a list, it is much slower beside the others. */
const inUkrainian: Case["run"] = async (_, note) => {
  if (!existsSync(UKRAINIAN)) {
    note(`Nothing was measured: it needs ${UKRAINIAN} (Debian's \`wukrainian\`).`);
    return {};
  }
  const field = await fieldFor({ wordsFile: UKRAINIAN });
  const askers = {
    [OURS]: field.dictionary.has,
    cspell: cspell.open(cspell.save(field.words)).has,
  };
  return timeLookups(askers, wordQueries(field, SAMPLE), true);
};

export const ukrainianSuite: Suite = {
  name: "ukrainian",
  cases: [{
    name: "has, fresh strings",
    unit: "ns",
    goal: aheadOf("cspell", 2.5, 3.5),
    run: inUkrainian,
  }],
};

const [ONCE, TENFOLD] = ["The list", "Ten times the words"];
const GROWTH: Goal = { of: TENFOLD, to: ONCE, bound: "at most", must: 15, aim: 11 };

const scaledTime: Case<Field>["run"] = async ({ engine, words }) => {
  const [short, long] = [multiply(words, 1), multiply(words, 10)];
  // Runs of like length: the best of short runs would escape pauses that no long run can.
  const times = await race({
    [ONCE]: () => Array.from({ length: 10 }, () => engine.compile(short).size),
    [TENFOLD]: () => engine.compile(long),
  }, NANOSECONDS.ms);
  return { ...times, [ONCE]: (times[ONCE] ?? NaN) / 10 };
};

const scaledMemory: Case<Field>["run"] = ({ module, words }, note) =>
  mapEntrants({ [ONCE]: 1, [TENFOLD]: 10 }, note, (copies) => {
    // The builder's whole memory, and the copy of its result.
    const { slots } = compileGraph(module, multiply(words, copies), createAlphabet());
    return (slots().buffer.byteLength + slots().length) / 1000;
  });

/** How compiling grows with the list. It must be the usual one, as `multiply` needs a to z. */
export const scaleSuite: Suite = {
  name: "scale",
  cases: onField([
    { name: "Compile time", unit: "ms", goal: GROWTH, run: scaledTime },
    { name: "Compile memory", unit: "KB", goal: GROWTH, run: scaledMemory },
  ]),
};
