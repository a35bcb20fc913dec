import type { Exports } from "./instance.ts";
import type { Cursor } from "./types.ts";

/** The character code before "a": the module numbers letters from 1. */
const BEFORE_A = 96;

export class WasmCursor implements Cursor {
  readonly #wasm: Exports;
  readonly #edge: number;

  constructor(wasm: Exports, edge: number) {
    this.#wasm = wasm;
    this.#edge = edge;
  }

  get isWord(): boolean {
    return this.#wasm.isWord(this.#edge) !== 0;
  }

  get next(): string {
    let letters = "";
    for (let set = this.#wasm.nextLetters(this.#edge); set !== 0; set &= set - 1) {
      const lowest = 31 - Math.clz32(set & -set);
      letters += String.fromCharCode(BEFORE_A + lowest);
    }
    return letters;
  }

  step(letters: string): Cursor | undefined {
    const edge = this.#wasm.follow(this.#edge, asText(letters));
    return edge === 0 ? undefined : new WasmCursor(this.#wasm, edge);
  }
}

/** Guards the module, which would trap on anything but a string, against untyped callers. */
export function asText(value: string): string {
  if (typeof value !== "string") throw new TypeError(`Expected a string, but got ${typeof value}.`);
  return value;
}
