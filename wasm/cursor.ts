import { asText } from "./arguments.ts";
import type { Instance } from "./instance.ts";
import { numbersOf } from "./letter_table.ts";
import { MAX_ALPHABET, MAX_UNFOLDED_LENGTH } from "./limits.ts";
import type { Cursor } from "./types.ts";

/** The bit of an edge that assembly/graph.ts names so. */
export const ENDS_WORD = 64;
/** What assembly/lookup.ts gives in place of an edge, for text that it cannot fold. */
export const NEEDS_FOLDING = 128;

/** The edge that `text` leads to from `edge` once it is folded, or 0. */
export function followFolded({ alphabet, exports }: Instance, edge: number, text: string): number {
  if (text.length > MAX_UNFOLDED_LENGTH) return 0;
  return numbersOf(alphabet, text).reduce((at, letter) => letter && exports.step(at, letter), edge);
}

export class WasmCursor implements Cursor {
  readonly #instance: Instance;
  readonly #edge: number;

  constructor(instance: Instance, edge: number) {
    this.#instance = instance;
    this.#edge = edge;
  }

  get isWord(): boolean {
    return (this.#edge & ENDS_WORD) !== 0;
  }

  get next(): string {
    const { alphabet, exports } = this.#instance;
    let letters = "";
    for (let letter = 0; (letter = exports.nextLetter(this.#edge, letter)) <= MAX_ALPHABET;) {
      letters += alphabet.letters[letter - 1];
    }
    return letters;
  }

  step(letters: string): Cursor | undefined {
    let edge = this.#instance.exports.follow(this.#edge, asText(letters));
    if (edge === NEEDS_FOLDING) edge = followFolded(this.#instance, this.#edge, letters);
    return edge === 0 ? undefined : new WasmCursor(this.#instance, edge);
  }
}
