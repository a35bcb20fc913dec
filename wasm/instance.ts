import type { Alphabet } from "./alphabet.ts";
import { throwFault } from "./errors.ts";
import { letterTable } from "./letter_table.ts";

/** A number that the module exports. */
interface Global {
  readonly value: number;
}

/** The exports of assembly/index.ts. Addresses, edges and booleans are all numbers here. */
export interface Exports {
  readonly memory: WebAssembly.Memory;
  reserveBytes(length: number): number;
  setAlphabet(count: number, isAscii: boolean): void;
  setLetterBytes(letter: number, bytes: number): void;
  readonly letterTable: Global;
  reserveGraph(slotCount: number, root: number): number;
  indexGraph(slotCount: number): void;

  find(text: string): number;
  findAscii(text: string): number;
  firstEdge(): number;
  follow(edge: number, text: string): number;
  step(edge: number, letter: number): number;
  nextLetter(edge: number, after: number): number;
  clearRack(): void;
  addTile(letter: number): number;
  listFrom(minLength: number, limit: number): void;
  countFrom(): number;
  longestLength(enough: number): number;
  setValue(letter: number, value: number): void;
  bestFrom(): void;
  sampleLetter(position: number, random: number): number;

  clearPattern(): void;
  addPlace(low: number, high: number): void;
  addStar(): void;
  include(letter: number): void;
  exclude(letter: number): void;
  listMatching(limit: number): void;
  clearQuery(): void;
  addToQuery(letter: number): void;
  listNear(edits: number): void;
  clearTiles(count: number): void;
  setTile(index: number, letter: number, canStart: boolean, canEnd: boolean): void;
  linkTiles(from: number, to: number): void;
  listOnTiles(limit: number): number;
  readonly BLOCK_BYTES: Global;
  blockAddress(): number;
  checkBlock(length: number): number;

  compile(words: number, count: number): number;
  readonly wordCount: Global;
  subset(runs: number, length: number, expectedNodes: number): number;
  readonly keptCount: Global;
  unpack(start: number, length: number, words: number): number;
  pack(slotCount: number, edgeCount: number, nodeCount: number): number;
  readonly packedLength: Global;
  checksum(start: number, length: number): number;

  readonly newSlots: Global;
  slotCount(): number;
  readonly nodeCount: Global;
  readonly edgeCount: Global;
}

/** For engines without the string builtins. Those that have them ignore this. */
const STRING_FALLBACK = {
  length: (text: string) => text.length,
  charCodeAt: (text: string, index: number) => text.charCodeAt(index),
};

const decoder = new TextDecoder();

const encoder = new TextEncoder();

/** Cuts text into words by the lengths in a batch, which is twice as quick as `split`. */
function cutWords(text: string, count: number, heap: Uint8Array, batch: number): string[] {
  const words = new Array<string>(count);
  for (let index = 0, at = 0; index < count; index++) {
    const length = heap[batch + at++] ?? 0;
    words[index] = text.substring(at, at += length);
  }
  return words;
}

export function compileModule(wasmBytes: Uint8Array | ArrayBuffer): Promise<WebAssembly.Module> {
  // TypeScript's library does not know the second argument yet.
  const compile = WebAssembly.compile as (bytes: unknown, options: object) => Promise<object>;
  return compile(wasmBytes, { builtins: ["js-string"] });
}

/** One copy of the module with a memory of its own, which is freed along with this object. */
export class Instance {
  readonly exports: Exports;
  #batches: string[][] = [];
  #heap: Uint8Array = new Uint8Array();
  #alphabet: Alphabet;
  /** Whether some letter takes two UTF-16 units. */
  #hasPairs = false;

  constructor(module: WebAssembly.Module, alphabet: Alphabet) {
    const takeWords = (batch: number, count: number, start: number, length: number): void => {
      const text = decoder.decode(this.bytes(start, length));
      this.#batches.push(
        this.#hasPairs ? text.slice(1).split(" ", count) : cutWords(text, count, this.heap, batch),
      );
    };
    const imports = { "wasm:js-string": STRING_FALLBACK, host: { takeWords, fail: throwFault } };
    // Copied, because V8 keeps the original as a hash table, which is slow to read from.
    this.exports = { ...new WebAssembly.Instance(module, imports).exports } as unknown as Exports;
    this.#alphabet = alphabet;
    this.setAlphabet(alphabet);
  }

  get alphabet(): Alphabet {
    return this.#alphabet;
  }

  /** Only before the instance has a graph. */
  setAlphabet(alphabet: Alphabet): void {
    this.#alphabet = alphabet;
    this.#hasPairs = alphabet.letters.some(({ length }) => length > 1);
    this.exports.setAlphabet(alphabet.letters.length, alphabet.isAscii);
    this.heap.set(letterTable(alphabet), this.exports.letterTable.value);
    if (alphabet.isAscii) return;
    alphabet.letters.forEach((letter, index) => {
      const bytes = encoder.encode(letter).reduceRight((all, byte) => all << 8 | byte, 0);
      this.exports.setLetterBytes(index + 1, bytes);
    });
  }

  /** The whole memory, good until the module next allocates. */
  get heap(): Uint8Array {
    // Growing the memory empties every view of it.
    if (this.#heap.length === 0) this.#heap = new Uint8Array(this.exports.memory.buffer);
    return this.#heap;
  }

  /** A part of `heap`. */
  bytes(start: number, length: number): Uint8Array {
    return new Uint8Array(this.heap.buffer, start, length);
  }

  /** Copies `bytes` in, and returns their address. */
  write(bytes: Uint8Array): number {
    const start = this.exports.reserveBytes(bytes.length);
    this.bytes(start, bytes.length).set(bytes);
    return start;
  }

  /** The words that the last search found. */
  takeFound(): string[] {
    const batches = this.#batches;
    this.#batches = [];
    return batches.length > 1 ? ([] as string[]).concat(...batches) : batches[0] ?? [];
  }
}
