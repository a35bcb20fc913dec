import { throwFault } from "./errors.ts";

/** A number that the module exports. */
interface Global {
  readonly value: number;
}

/** The exports of assembly/index.ts. Addresses, edges and booleans are all numbers here. */
export interface Exports {
  readonly memory: { readonly buffer: ArrayBuffer };
  reserveBytes(length: number): number;
  reserveGraph(slotCount: number, root: number): number;
  indexGraph(slotCount: number): void;

  has(word: string): number;
  hasPrefix(text: string): number;
  firstEdge(): number;
  follow(edge: number, text: string): number;
  isWord(edge: number): number;
  nextLetters(edge: number): number;
  listFrom(rack: string): void;
  countFrom(rack: string): number;
  longestLength(rack: string, enough: number): number;
  setValue(letter: number, value: number): void;
  bestFrom(rack: string): void;
  sampleLetter(position: number, random: number): number;

  startCompile(expectedWords: number): void;
  addWords(text: number, length: number): number;
  finishCompile(): number;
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

/** Cuts a batch into words. Sizing the array first makes this twice as quick as `split`. */
function readWords(batch: Uint8Array, count: number): string[] {
  const text = decoder.decode(batch);
  const words = new Array<string>(count);
  for (let index = 0, at = 0; index < count; index++) {
    const length = batch[at++] ?? 0;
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

  constructor(module: WebAssembly.Module) {
    const takeWords = (start: number, length: number, count: number): void => {
      this.#batches.push(readWords(this.bytes(start, length), count));
    };
    const imports = { "wasm:js-string": STRING_FALLBACK, host: { takeWords, fail: throwFault } };
    // Copied, because V8 keeps the original as a hash table, which is slow to read from.
    this.exports = { ...new WebAssembly.Instance(module, imports).exports } as unknown as Exports;
  }

  /** A view of the memory, good until the module next allocates. */
  bytes(start: number, length: number): Uint8Array {
    return new Uint8Array(this.exports.memory.buffer, start, length);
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
