import { MAX_LENGTH } from "../../../wasm/limits.ts";
import type { Dictionary } from "../../../wasm/types.ts";
import { bytesHeldBy } from "../memory.ts";
import type { Case, Suite } from "../suite.ts";
import { race } from "../timing.ts";
import { hasShortLetters } from "./contestant.ts";
import { LONG_LETTERS, type Setting, settingFor } from "./duel.ts";
import { OURS } from "./field.ts";
import { shareOf } from "./lookups.ts";
import { anagramMap, bitSets, typedTrie } from "./search_peers.ts";

interface Index {
  readonly name: string;
  readonly peer: string;
  /** Asks whatever makes a new dictionary build all of its index. */
  ours(dictionary: Dictionary, alphabet: string): unknown;
  theirs(words: readonly string[], alphabet: string): unknown;
}

const INDEXES: readonly Index[] = [
  {
    name: "Anagrams",
    peer: "Map",
    ours(dictionary, alphabet) {
      for (let length = 1; length <= MAX_LENGTH; length++) {
        dictionary.anagrams(alphabet.charAt(0).repeat(length));
      }
    },
    theirs: anagramMap,
  },
  {
    name: "Patterns",
    peer: "Bit sets",
    ours: (dictionary) => dictionary.countMatching("*"),
    theirs: bitSets,
  },
  {
    name: "Walker",
    peer: "Trie",
    ours: (dictionary) => dictionary.walker(),
    theirs: (words, alphabet) => typedTrie(words, alphabet, false),
  },
];

async function buildTimes(
  { engine, file, words, alphabet }: Setting,
  { peer, ours, theirs }: Index,
) {
  const runners = {
    [OURS]: (dictionary: Dictionary) => ours(dictionary, alphabet),
    [peer]: () => theirs(words, alphabet),
  };
  return await race(runners, () => engine.open(file), 1e6);
}

function memories({ engine, file, words, alphabet }: Setting, { peer, ours, theirs }: Index) {
  const dictionary = engine.open(file);
  const before = dictionary.stats().memoryBytes;
  const inHeap = bytesHeldBy(() => ours(dictionary, alphabet));
  const inWasm = dictionary.stats().memoryBytes - before;
  const text = words.join("\n");
  return {
    [OURS]: (inWasm || inHeap) / 1000,
    [peer]: bytesHeldBy(() => theirs(text.split("\n"), alphabet)) / 1000,
  };
}

function casesOf(index: Index): Case[] {
  const measured =
    (measure: typeof buildTimes | typeof memories): Case["run"] => async (options, note) => {
      const setting = await settingFor(options);
      return hasShortLetters(setting) ? measure(setting, index) : (note(LONG_LETTERS), {});
    };
  return [
    {
      name: `${index.name}, time`,
      unit: "ms",
      goal: shareOf(index.peer, 1, 1),
      run: measured(buildTimes),
    },
    {
      name: `${index.name}, memory`,
      unit: "KB",
      goal: shareOf(index.peer, 0.5, 0.5),
      run: measured(memories),
    },
  ];
}

/** What each index costs to build and to hold. */
export const indexSuite: Suite = {
  name: "indexes",
  cases: INDEXES.flatMap(casesOf),
  legend: {
    [OURS]:
      "on top of the open dictionary. A peer starts from ready strings, and its memory counts those that it keeps.",
  },
};
