import { FormatError } from "./format_error.ts";

/** Every character carries six bits, and is safe in a link, a file name and JSON. */
const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const DIGIT_VALUES = new Map([...DIGITS].map((digit, value) => [digit, value]));
const DIGIT_BITS = 6;

/** No field is wider than this, so a longer run of zeros is damage. */
const WIDEST_NUMBER = 32;

/** Writes bits, most significant first, as base64url text. */
export class BitWriter {
  #text = "";
  #digit = 0;
  #filled = 0;

  bits(value: number, width: number): void {
    for (let place = width - 1; place >= 0; place--) {
      this.#digit = this.#digit << 1 | (value >>> place & 1);
      if (++this.#filled < DIGIT_BITS) continue;
      this.#text += DIGITS.charAt(this.#digit);
      this.#digit = this.#filled = 0;
    }
  }

  /** An Exp-Golomb code: numbers under 2^order take order+1 bits, and each doubling two more. */
  number(value: number, order: number): void {
    const shifted = value + (1 << order);
    const width = WIDEST_NUMBER - Math.clz32(shifted);
    this.bits(0, width - order - 1);
    this.bits(shifted, width);
  }

  /** Any text. An ASCII character takes eight bits. */
  text(text: string): void {
    this.number(text.length, 3);
    for (let index = 0; index < text.length; index++) this.number(text.charCodeAt(index), 7);
  }

  finish(): string {
    this.bits(0, (DIGIT_BITS - this.#filled) % DIGIT_BITS);
    return this.#text;
  }
}

/** Reads what `BitWriter` wrote. */
export class BitReader {
  #next = 0;
  #digit = 0;
  #left = 0;

  constructor(readonly source: string) {}

  bits(width: number): number {
    let value = 0;
    for (let read = 0; read < width; read++) {
      if (this.#left === 0) this.#load();
      value = value * 2 + (this.#digit >> --this.#left & 1);
    }
    return value;
  }

  number(order: number): number {
    let width = order;
    while (this.bits(1) === 0) {
      if (++width >= WIDEST_NUMBER) throw new FormatError("damaged", "A number is too wide");
    }
    // Shifts, as `**` is several times slower. `>>> 0` keeps 2^31 positive.
    return (1 << width >>> 0) + this.bits(width) - (1 << order);
  }

  text(): string {
    let text = "";
    for (let left = this.number(3); left > 0; left--) text += String.fromCharCode(this.number(7));
    return text;
  }

  #load(): void {
    const character = this.source[this.#next++];
    if (character === undefined) throw new FormatError("damaged", "A field runs past the end");
    this.#digit = DIGIT_VALUES.get(character) ?? -1;
    this.#left = DIGIT_BITS;
    if (this.#digit < 0) throw new FormatError("damaged", `"${character}" does not belong here`);
  }
}
