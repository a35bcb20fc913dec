import type { Alphabet } from "./alphabet.ts";
import { DictionaryError } from "./errors.ts";
import { type Graph, Instance } from "./instance.ts";
import { MAX_LENGTH, MAX_UNFOLDED_LENGTH, MAX_WORDS } from "./limits.ts";

/** Room is made for words of this length, and again for the rest if they turn out longer. */
const USUAL_BYTES = 11;
/** A word, the 0 after it, and what the module reads beyond that. */
const WORD_BYTES = MAX_LENGTH + 8;

/** The minimal graph of `words`, which may come in any order and case, and repeat. */
export function compileGraph(
  module: WebAssembly.Module,
  words: Iterable<string>,
  alphabet: Alphabet,
): Graph {
  if (typeof words === "string") {
    throw new TypeError("Expected a list of words, but got one string. Split it first.");
  }
  const list: readonly string[] = Array.isArray(words) ? words : [...words];
  if (list.length > MAX_WORDS) {
    const [count, most] = [list.length, MAX_WORDS].map((one) => one.toLocaleString("en"));
    throw new DictionaryError("too-large", `The list has ${count} words, and the most is ${most}.`);
  }
  const builder = new Instance(module, alphabet);
  const addresses = builder.exports.reserveBytes(4 * list.length);
  for (let next = 0; next < list.length;) next = writeWords(builder, list, next, addresses);
  const root = builder.exports.compile(addresses, list.length);
  return builder.builtGraph(root, builder.exports.wordCount.value);
}

/**
 * Writes words from `first` on as assembly/sort.ts has them, until the room made for them is full.
 * Returns the index of the next.
 */
function writeWords(
  builder: Instance,
  list: readonly string[],
  first: number,
  addresses: number,
): number {
  const room = (list.length - first) * USUAL_BYTES + 16 * WORD_BYTES;
  let at = builder.exports.reserveBytes(room);
  const last = at + room - WORD_BYTES;
  const { heap, alphabet } = builder;
  const starts = new Uint32Array(heap.buffer, addresses, list.length);
  const table = alphabet.table();

  let index = first;
  for (; index < list.length && at <= last; index++) {
    const word = list[index];
    let length = typeof word === "string" ? writeWord(word, table, heap, at) : 0;
    if (length === 0) {
      const numbers = checkedNumbers(alphabet, word, index);
      heap.set(numbers, at);
      length = numbers.length;
    }
    starts[index] = at;
    heap[at + length] = 0;
    at += length + 1;
  }
  return index;
}

/** Returns the word's length, or 0 if it needs folding or is no word. */
function writeWord(word: string, table: Uint8Array, heap: Uint8Array, at: number): number {
  const { length } = word;
  if (length > MAX_LENGTH) return 0;
  for (let i = 0; i < length; i++) {
    const letter = table[word.charCodeAt(i)];
    if (!letter) return 0;
    heap[at + i] = letter;
  }
  return length;
}

function checkedNumbers(alphabet: Alphabet, word: unknown, index: number): number[] {
  const isShort = typeof word === "string" && word.length <= MAX_UNFOLDED_LENGTH;
  const numbers = isShort ? alphabet.numbersOf(word) : [];
  if (numbers.length > 0 && numbers.length <= MAX_LENGTH && !numbers.includes(0)) return numbers;
  const entry = `Entry ${index + 1} of the list, ${JSON.stringify(String(word).slice(0, 40))}`;
  const letters = alphabet.isAscii ? "a to z" : `of "${alphabet.letters.join("")}"`;
  const message = `${entry}, is not a word of 1 to ${MAX_LENGTH} letters ${letters}.`;
  throw new DictionaryError("bad-word", message);
}
