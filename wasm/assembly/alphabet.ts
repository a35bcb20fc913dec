// The letters of this instance's dictionary, numbered from 1. ../alphabet.ts decides what they are.

import { set } from "./memory";

export const MAX_LETTERS: u32 = 63;

/** A set of letters has bit L for letter L. */
export type Letters = u64;

export let letterCount: u32 = 0;
export let allLetters: Letters = 0;
/** Whether the alphabet is a to z and folds nothing but A to Z. */
export let isAscii = false;

/** The characters below this, which is the end of kana, can be looked up. */
const TABLE_SIZE: u32 = 0x3100;
/** By character, its letter. 0 is none, or one that only the binding can work out. */
export const letterTable = memory.data(TABLE_SIZE + 1, 16);
/** By letter, its UTF-8 bytes. */
export const letterBytes = memory.data((1 + MAX_LETTERS) * 4, 4);

export function setAlphabet(count: u32, ascii: bool): void {
  letterCount = count;
  allLetters = ((<u64>1 << count) - 1) << 1;
  isAscii = ascii;
}

export function setLetterBytes(letter: u32, bytes: u32): void {
  set(letterBytes, letter, bytes);
}

/** Whether a set of letters fits in 32 bits. */
export function isNarrow(): bool {
  return letterCount < 32;
}

export function letterOfChar(char: u32): u32 {
  return load<u8>(min(char, TABLE_SIZE), letterTable);
}

export function only(letter: u32): Letters {
  return <u64>1 << letter;
}

export function firstOf(letters: Letters): u32 {
  return <u32>ctz(letters);
}
