import { asLimit, asText } from "./arguments.ts";
import { createCore } from "./core.ts";
import { wordsOnGrid } from "./grid.ts";
import { MAX_EDITS } from "./limits.ts";
import { patternSearches } from "./pattern.ts";
import { spellingsIn } from "./spellings.ts";
import { suggester } from "./suggest/mod.ts";
import { foldText, textChecker } from "./text.ts";
import { INNER_TIERS, type Parts } from "./tiers.ts";
import {
  ALL_TIERS,
  type Dictionary,
  type SearchOptions,
  type Usage,
  type Walker,
} from "./types.ts";
import { createWalker } from "./walker.ts";
import { writeFile } from "./write_file.ts";

/** The core of a dictionary, with every search added. */
export function createDictionary(parts: Parts<Dictionary>, usage: Usage = {}): Dictionary {
  const { module, instance, graph } = parts;
  const core = createCore(parts);
  const numbers = numbering(parts);
  let hasEach: Dictionary["hasEach"] | undefined;
  let walker: Walker | undefined;
  let suggest: Dictionary["suggest"] | undefined;

  function cleanSuggester(): Dictionary["suggest"] {
    const clean = parts.tier("clean");
    return clean.size < core.size
      ? clean.suggest
      : suggester(instance, parts.tier("accepted"), usage);
  }

  function spellings(word: string): string[] {
    if (!core.has(word)) return [];
    const written = usage.openSpellings?.();
    return written ? spellingsIn(written, core.fold, core.fold(word)) : [core.fold(word)];
  }

  return {
    ...core,
    ...numbers,
    ...patternSearches(instance, core),
    fold: (text) => foldText(graph.alphabet, text),
    hasEach: (text) => (hasEach ??= textChecker(module, instance, core.has))(text),
    near: nearFinder(parts, numbers.tierOf),
    suggest: (text, options) => (suggest ??= cleanSuggester())(text, options),
    spellings,
    wordsOnGrid: (rows, options) => wordsOnGrid(instance, rows, options),
    walker: () => walker ??= createWalker(graph),
    toBytes: () => writeFile(module, parts),
  };
}

type Numbering = Pick<Dictionary, "indexOf" | "wordAt" | "tierOf" | typeof Symbol.iterator>;

/** How many words an iterator fetches at a time. */
const BATCH = 1024;

/** What goes by a word's place in alphabetical order. */
function numbering({ instance, graph, marks }: Parts<unknown>): Numbering {
  const wasm = instance.exports;
  const { indexOfQuery, listFromIndex } = wasm;
  /** The address of a byte for each word: how many of the inner tiers have it. */
  let tierCounts: number | undefined;

  function indexOf(word: string): number {
    const length = instance.writeQuery(asText(word));
    return length < 0 ? -1 : indexOfQuery(length);
  }

  function wordsAt(index: number, count: number): string[] {
    listFromIndex(index, count);
    return instance.takeFound();
  }

  function countTiers(): number {
    for (const runs of marks) wasm.addMarks(instance.write(runs), runs.length);
    return wasm.countTiers(graph.words);
  }

  return {
    indexOf,
    wordAt(index) {
      if (typeof index !== "number") {
        throw new TypeError(`Expected a number, but got ${typeof index}.`);
      }
      const exists = Number.isInteger(index) && index >= 0 && index < graph.words;
      return exists ? wordsAt(index, 1)[0] : undefined;
    },
    tierOf(word) {
      const index = indexOf(word);
      if (index < 0) return undefined;
      tierCounts ??= countTiers();
      return ALL_TIERS[INNER_TIERS.length - (instance.heap[tierCounts + index] ?? 0)];
    },
    *[Symbol.iterator]() {
      for (let index = 0; index < graph.words; index += BATCH) yield* wordsAt(index, BATCH);
    },
  };
}

function nearFinder({ instance, marks }: Parts<unknown>, tierOf: Dictionary["tierOf"]) {
  const wasm = instance.exports;
  const hasTiers = marks.some(({ length }) => length > 0);

  /** The same words, those of the narrowest tier first. */
  function byTier(words: string[]): string[] {
    const tiers = words.map(tierOf);
    return ALL_TIERS.flatMap((tier) => words.filter((_, index) => tiers[index] === tier));
  }

  return (word: string, edits = 1, options?: SearchOptions): string[] => {
    if (!Number.isInteger(edits) || edits < 1 || edits > MAX_EDITS) {
      throw new RangeError(`Expected 1 to ${MAX_EDITS} edits, but got ${edits}.`);
    }
    const limit = asLimit(options);
    const length = instance.writeQuery(asText(word));
    if (length < 0) return [];

    const found: string[] = [];
    wasm.readQuery(length);
    // A walk for each distance costs little more than the last alone, and a limit may save that one.
    for (let distance = 0; distance <= edits && found.length < limit; distance++) {
      wasm.listNear(distance);
      const words = instance.takeFound();
      for (const near of hasTiers && words.length > 1 ? byTier(words) : words) {
        if (found.length < limit) found.push(near);
      }
    }
    return found;
  };
}
