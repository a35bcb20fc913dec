import type { Alphabet } from "./alphabet.ts";
import { throwFault } from "./errors.ts";
import { MAX_EDITS, MAX_LENGTH, MAX_UNFOLDED_LENGTH } from "./limits.ts";

/** A finished word graph, laid out as assembly/edge.ts describes. */
export interface Graph {
  readonly alphabet: Alphabet;
  /** A view into the memory of the instance that holds the graph, good until that next allocates. */
  slots(): Uint8Array;
  readonly slotCount: number;
  readonly root: number;
  readonly words: number;
  readonly nodes: number;
  readonly edges: number;
}

const SLOT_BYTES = 4;

/** A number that the module exports. */
interface Global {
  readonly value: number;
}

/**
 * The exports of assembly/index.ts, of which core.wasm has those of assembly/core.ts. Addresses,
 * edges and booleans are all numbers here.
 */
export interface Exports {
  readonly memory: WebAssembly.Memory;
  reserveBytes(length: number): number;
  setAlphabet(count: number, isAscii: boolean): void;
  setLetterBytes(letter: number, bytes: number): void;
  readonly letterTable: Global;
  reserveGraph(slotCount: number, root: number): number;
  indexGraph(): void;

  find(text: string): number;
  findAscii(text: string): number;
  firstEdge(): number;
  follow(edge: number, text: string): number;
  step(edge: number, letter: number): number;
  nextLetter(edge: number, after: number): number;
  readonly query: Global;
  listCompletions(length: number, limit: number): void;
  indexOfQuery(length: number): number;
  listFromIndex(index: number, limit: number): void;
  readRack(letters: string): number;
  clearRack(): void;
  addTile(letter: number): number;
  listFrom(minLength: number, maxLength: number, limit: number): void;
  listAnagrams(length: number, limit: number): number;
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
  listMatchingFrom(minLength: number, maxLength: number, limit: number): void;
  countMatching(): number;
  readQuery(length: number): void;
  listNear(edits: number): void;
  prepareOutlook(prefixCount: number): void;
  ratePrefix(before: number, letter: number, rarity: number): number;
  setTyped(index: number, letter: number, moves: number): void;
  listSuggestions(length: number, firstMoves: number, budget: number): void;
  clearTiles(count: number): void;
  setTile(index: number, letter: number, canStart: boolean, canEnd: boolean): void;
  linkTiles(from: number, to: number): void;
  listOnTiles(limit: number): number;
  readonly BLOCK_BYTES: Global;
  blockAddress(): number;
  checkBlock(length: number): number;

  compile(words: number, count: number): number;
  readonly wordCount: Global;
  addMarks(start: number, length: number): void;
  countTiers(words: number): number;
  subset(expectedNodes: number): number;
  readonly keptCount: Global;
  unpack(start: number, length: number, words: number): number;
  pack(edgeCount: number, nodeCount: number): number;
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

/** Up to this many bytes of a to z, making each word by itself is quicker than decoding. */
const FEW_BYTES = 32;
/** An array for each length, to make a word from. */
const codeArrays = Array.from({ length: FEW_BYTES }, (_, length) => Array<number>(length).fill(0));

function spellWords(count: number, heap: Uint8Array, batch: number): string[] {
  const words = new Array<string>(count);
  for (let index = 0, at = batch; index < count; index++) {
    const codes = codeArrays[heap[at++] ?? 0] ?? [];
    for (let i = 0; i < codes.length; i++) codes[i] = heap[at++] ?? 0;
    words[index] = String.fromCharCode.apply(undefined, codes);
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
  /** The words that the search under way has handed over. */
  #found: string[] | undefined;
  #laterBatches: string[][] = [];
  readonly #query: number;
  readonly #table: Uint8Array;
  #heap: Uint8Array = new Uint8Array();
  /** Whether some letter takes two UTF-16 units. */
  readonly #hasPairs: boolean;

  constructor(module: WebAssembly.Module, readonly alphabet: Alphabet) {
    const takeWords = (batch: number, count: number, start: number, length: number): void => {
      const words = this.#readBatch(batch, count, start, length);
      if (this.#found) this.#laterBatches.push(words);
      else this.#found = words;
    };
    const imports = { "wasm:js-string": STRING_FALLBACK, host: { takeWords, fail: throwFault } };
    // Copied, because V8 keeps the original as a hash table, which is slow to read from.
    this.exports = { ...new WebAssembly.Instance(module, imports).exports } as unknown as Exports;
    this.#table = alphabet.table();
    this.#query = this.exports.query.value;
    this.#hasPairs = alphabet.letters.some(({ length }) => length > 1);
    this.exports.setAlphabet(alphabet.letters.length, alphabet.isAscii);
    this.heap.set(this.#table, this.exports.letterTable.value);
    if (alphabet.isAscii) return;
    alphabet.letters.forEach((letter, index) => {
      const bytes = encoder.encode(letter).reduceRight((all, byte) => all << 8 | byte, 0);
      this.exports.setLetterBytes(index + 1, bytes);
    });
  }

  #readBatch(batch: number, count: number, start: number, length: number): string[] {
    if (start === batch && length <= FEW_BYTES) return spellWords(count, this.heap, batch);
    const text = decoder.decode(this.bytes(start, length));
    return this.#hasPairs
      ? text.slice(1).split(" ", count)
      : cutWords(text, count, this.heap, batch);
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

  /** Writes `text` as assembly/listing.ts has it. Returns its length, or -1 if it is near no word's. */
  writeQuery(text: string): number {
    const { heap } = this;
    const { length } = text;
    if (length > MAX_LENGTH) return this.#writeFolded(text);
    for (let i = 0; i < length; i++) {
      const letter = this.#table[text.charCodeAt(i)];
      if (!letter) return this.#writeFolded(text);
      heap[this.#query + i] = letter;
    }
    return length;
  }

  #writeFolded(text: string): number {
    if (text.length > MAX_UNFOLDED_LENGTH) return -1;
    const letters = this.alphabet.numbersOf(text);
    if (letters.length > MAX_LENGTH + MAX_EDITS) return -1;
    this.heap.set(letters, this.#query);
    return letters.length;
  }

  /** The words that the last search found. */
  takeFound(): string[] {
    const found = this.#found ?? [];
    this.#found = undefined;
    return this.#laterBatches.length > 0 ? found.concat(...this.#laterBatches.splice(0)) : found;
  }

  /** The graph that the module has just laid out. */
  builtGraph(root: number, words: number): Graph {
    const { newSlots, nodeCount: nodes, edgeCount: edges } = this.exports;
    const { alphabet } = this;
    const slotCount = this.exports.slotCount();
    const slots = () => this.bytes(newSlots.value, slotCount * SLOT_BYTES);
    return { alphabet, slots, slotCount, root, words, nodes: nodes.value, edges: edges.value };
  }
}

/**
 * Copies `graph` into a new instance. Wasm memory never shrinks, so every job that needs working
 * space has an instance to itself, and only its result is kept.
 */
export function install(module: WebAssembly.Module, graph: Graph): [Instance, Graph] {
  const instance = new Instance(module, graph.alphabet);
  const { slotCount } = graph;
  const start = instance.exports.reserveGraph(slotCount, graph.root);
  const slots = () => instance.bytes(start, slotCount * SLOT_BYTES);
  slots().set(graph.slots());
  instance.exports.indexGraph();
  return [instance, { ...graph, slots }];
}
