import { asText, WasmCursor } from "./cursor.ts";
import { type Contents, writeFile } from "./file.ts";
import { install } from "./graph.ts";
import type { Exports, Instance } from "./instance.ts";
import { MOST_LETTERS, POSITIONS } from "./limits.ts";
import { INNER_TIERS, KEEP_ALL, markedGraph } from "./tiers.ts";
import { type Cursor, type Dictionary, type Stats, type Tier, TIERS } from "./types.ts";

const LETTER_COUNT = 26;
const ONE_EACH: readonly number[] = Array(LETTER_COUNT).fill(1);
const ALL_BLANKS = "?".repeat(MOST_LETTERS);

/** A dictionary that lives in a Wasm instance of its own. */
export class WasmDictionary implements Dictionary {
  readonly size: number;
  readonly #module: WebAssembly.Module;
  readonly #instance: Instance;
  readonly #wasm: Exports;
  readonly #contents: Contents;
  /** The widest tier that has fewer words than this, once it has been asked for. */
  #inner: Dictionary | undefined;

  constructor(module: WebAssembly.Module, contents: Contents) {
    const [instance, graph] = install(module, contents.graph);
    this.size = graph.words;
    this.#module = module;
    this.#instance = instance;
    this.#wasm = instance.exports;
    this.#contents = { graph, marks: contents.marks };
  }

  has(word: string): boolean {
    return this.#wasm.has(asText(word)) !== 0;
  }

  hasPrefix(text: string): boolean {
    return this.#wasm.hasPrefix(asText(text)) !== 0 && this.size > 0;
  }

  cursor(): Cursor {
    return new WasmCursor(this.#wasm, this.#wasm.firstEdge());
  }

  words(): string[] {
    return this.wordsFrom(ALL_BLANKS);
  }

  wordsFrom(letters: string): string[] {
    this.#wasm.listFrom(asText(letters));
    return this.#instance.takeFound();
  }

  countFrom(letters: string): number {
    return this.#wasm.countFrom(asText(letters));
  }

  longestLength(letters: string, enough = MOST_LETTERS): number {
    return this.#wasm.longestLength(asText(letters), Math.max(0, Math.min(enough, MOST_LETTERS)));
  }

  longestFrom(letters: string): string | undefined {
    return this.bestFrom(letters, ONE_EACH);
  }

  bestFrom(letters: string, values: readonly number[]): string | undefined {
    if (values.length !== LETTER_COUNT || !values.every(Number.isFinite)) {
      throw new RangeError(`Expected ${LETTER_COUNT} finite values, one for each of a to z.`);
    }
    values.forEach((value, index) => this.#wasm.setValue(index + 1, value));
    this.#wasm.bestFrom(asText(letters));
    return this.#instance.takeFound()[0];
  }

  sampleLetter(position: number, random: number): string {
    if (!Number.isInteger(position) || position < 0 || position >= POSITIONS) {
      throw new RangeError(`Expected a position from 0 to ${POSITIONS - 1}, but got ${position}.`);
    }
    return String.fromCharCode(this.#wasm.sampleLetter(position, random));
  }

  tier(tier: Tier): Dictionary {
    if (!TIERS.includes(tier)) {
      throw new RangeError(`There is no tier "${tier}". The tiers are ${TIERS.join(", ")}.`);
    }
    const { graph, marks } = this.#contents;
    const step = marks.findIndex(({ length }) => length > 0);
    const stepMarks = marks[step];
    if (tier === "accepted" || !stepMarks || step > INNER_TIERS.indexOf(tier)) return this;
    this.#inner ??= new WasmDictionary(this.#module, {
      graph: markedGraph(this.#module, graph, stepMarks),
      marks: marks.with(step, KEEP_ALL),
    });
    return this.#inner.tier(tier);
  }

  stats(): Stats {
    const { nodes, edges } = this.#contents.graph;
    return { words: this.size, nodes, edges, memoryBytes: this.#wasm.memory.buffer.byteLength };
  }

  toBytes(): Uint8Array {
    return writeFile(this.#module, this.#contents);
  }
}
