import { asText } from "./arguments.ts";
import { INNER_TIERS, type Parts } from "./tiers.ts";
import { ALL_TIERS, type Dictionary } from "./types.ts";

type Numbering = Pick<Dictionary, "indexOf" | "wordAt" | "tierOf" | typeof Symbol.iterator>;

/** How many words an iterator fetches at a time. */
const BATCH = 1024;

/** What goes by a word's place in alphabetical order. */
export function numbering({ instance, graph, marks }: Parts<unknown>): Numbering {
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
