import { DictionaryError } from "./errors.ts";
import { builtGraph, type Graph } from "./graph.ts";
import { Instance } from "./instance.ts";
import { MOST_LETTERS, MOST_WORDS } from "./limits.ts";

const WORD = new RegExp(`^[a-zA-Z]{1,${MOST_LETTERS}}$`);

/** Words go in as text, which the module reads much quicker than it reads strings. */
export const BATCH_WORDS = 1024;
const BATCH_BYTES = BATCH_WORDS * (MOST_LETTERS + 1);
/** The module reads this many bytes at a time. */
const READ_AHEAD = 8;

const encoder = new TextEncoder();

/** The minimal graph of `words`, which may come in any order and case, and repeat. */
export function compileGraph(module: WebAssembly.Module, words: Iterable<string>): Graph {
  if (typeof words === "string") {
    throw new TypeError("Expected a list of words, but got one string. Split it first.");
  }
  const list: readonly string[] = Array.isArray(words) ? words : [...words];
  if (list.length > MOST_WORDS) {
    const counts = [list.length, MOST_WORDS].map((count) => count.toLocaleString("en"));
    throw new DictionaryError(
      "too-large",
      `The list has ${counts[0]} words, and the most is ${counts[1]}.`,
    );
  }
  // Most long lists are in order already, and the module checks each word as it goes.
  const graph = compileInOrder(module, list) ?? compileInOrder(module, list.map(checked).sort());
  if (!graph) throw new Error("The engine refused a list that was checked and sorted.");
  return graph;
}

/** The graph, or `undefined` if some entry is out of order or is no word. */
function compileInOrder(module: WebAssembly.Module, words: readonly string[]): Graph | undefined {
  const builder = new Instance(module);
  const { startCompile, reserveBytes, addWords, finishCompile, wordCount } = builder.exports;
  startCompile(words.length);
  const start = reserveBytes(BATCH_BYTES + READ_AHEAD);
  // Each batch starts with the last word of the one before.
  for (let first = 0; first < words.length; first += BATCH_WORDS - 1) {
    const batch = words.slice(first, first + BATCH_WORDS);
    if (!areShortStrings(batch)) return undefined;
    const text = `${batch.join(" ")} `;
    const { read, written } = encoder.encodeInto(text, builder.bytes(start, BATCH_BYTES));
    if (read < text.length || addWords(start, written) !== batch.length) return undefined;
  }
  return builtGraph(builder, finishCompile(), wordCount.value);
}

/** Whether joining `entries` is safe: it would turn `true` into a word, and huge ones would overflow. */
function areShortStrings(entries: readonly unknown[]): boolean {
  for (const entry of entries) {
    if (typeof entry !== "string" || entry.length > MOST_LETTERS) return false;
  }
  return true;
}

function checked(word: string, index: number): string {
  if (typeof word === "string" && WORD.test(word)) return word.toLowerCase();
  const shown = JSON.stringify(String(word).slice(0, 40));
  throw new DictionaryError(
    "bad-word",
    `Entry ${
      index + 1
    } of the list, ${shown}, is not a word of 1 to ${MOST_LETTERS} letters a to z.`,
  );
}
