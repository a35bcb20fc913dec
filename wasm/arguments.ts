// Guards against untyped callers. The module would trap on their mistakes, or answer wrongly.

import { MAX_LENGTH, MAX_WORDS, POSITIONS } from "./limits.ts";
import type { LengthOptions, SearchOptions } from "./types.ts";

export function asText(value: string): string {
  if (typeof value !== "string") throw new TypeError(`Expected a string, but got ${typeof value}.`);
  return value;
}

export function asShortText(value: string, name: string, maxLength: number): string {
  if (asText(value).length <= maxLength) return value;
  throw new RangeError(`${name} has at most ${maxLength.toLocaleString("en")} characters.`);
}

/** A whole number of 0 or more, cut down to `max`. */
function asCount(value: number, name: string, max: number): number {
  if (value === Infinity || (Number.isInteger(value) && value >= 0)) return Math.min(value, max);
  throw new RangeError(`Expected a whole number of 0 or more as ${name}, but got ${value}.`);
}

export function asLimit(options: SearchOptions | undefined): number {
  return asCount(options?.limit ?? MAX_WORDS, "the limit", MAX_WORDS);
}

export function asMinLength(options: LengthOptions | undefined): number {
  return asCount(options?.minLength ?? 1, "`minLength`", MAX_LENGTH + 1);
}

export function asMaxLength(options: LengthOptions | undefined): number {
  return asCount(options?.maxLength ?? MAX_LENGTH, "`maxLength`", MAX_LENGTH);
}

export function asPosition(position: number): number {
  if (Number.isInteger(position) && position >= 0 && position < POSITIONS) return position;
  throw new RangeError(`Expected a position from 0 to ${POSITIONS - 1}, but got ${position}.`);
}

/** A 32-bit number, from one or from a fraction such as `Math.random()` gives. */
export function asRandom(random: number): number {
  if (random > 0 && random < 1) return random * 2 ** 32;
  if (Number.isFinite(random)) return random;
  throw new TypeError(`Expected a random number, but got ${random}.`);
}

export function asBytes(file: Uint8Array | ArrayBuffer): Uint8Array {
  if (file instanceof ArrayBuffer) return new Uint8Array(file);
  if (ArrayBuffer.isView(file)) {
    return new Uint8Array(file.buffer, file.byteOffset, file.byteLength);
  }
  throw new TypeError(`Expected the file's bytes, as a Uint8Array or an ArrayBuffer.`);
}
