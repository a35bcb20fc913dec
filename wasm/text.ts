// What a dictionary does with whole texts.

import type { Alphabet } from "./alphabet.ts";
import { asText } from "./arguments.ts";
import type { Instance } from "./instance.ts";
import { loadSimd } from "./simd.ts";

/** As in assembly/block.ts. */
const [SPACE, NO_LETTER, KNOWN_WORD] = [64, 65, 66];

const encoder = new TextEncoder();
const SPACES = /\s/g;

function isSpace(code: number): boolean {
  if (code < 128) return code === 32 || (code >= 9 && code <= 13);
  return /\s/.test(String.fromCharCode(code));
}

function wordEnd(text: string, from: number): number {
  SPACES.lastIndex = from;
  return SPACES.exec(text)?.index ?? text.length;
}

/** From this length on, encoding a text is the quickest way to learn that it is all ASCII. */
const LONG_TEXT = 200;
let encoded: Uint8Array | undefined;

function isAllAscii(text: string): boolean {
  encoded ??= new Uint8Array(1 << 16);
  for (let start = 0; start < text.length; start += encoded.length) {
    const piece = text.slice(start, start + encoded.length);
    const { read, written } = encoder.encodeInto(piece, encoded);
    if (read < piece.length || written > read) return false;
  }
  return true;
}

/** `Dictionary.fold`, with a short cut for a long text. */
export function foldText({ fold, isAscii }: Alphabet, text: string): string {
  const isPlain = asText(text).length >= LONG_TEXT && isAscii && isAllAscii(text);
  return isPlain ? text.toLowerCase() : fold(text);
}

/** Makes `Dictionary.hasEach`. `has` is asked about the words that need folding. */
export function textChecker(
  module: WebAssembly.Module,
  instance: Instance,
  has: (word: string) => boolean,
): (text: string) => Uint8Array {
  const { exports: wasm, alphabet } = instance;
  const simd = loadSimd(module, wasm.memory);
  const table = alphabet.table();
  const address = wasm.blockAddress();
  const size = wasm.BLOCK_BYTES.value;
  simd?.prepare(address);

  /** The answers for text that fits in the block. */
  function check(text: string): Uint8Array {
    const block = instance.bytes(address, size);
    const readsAscii = simd && alphabet.isAscii;
    const length = readsAscii ? writeAscii(text, block) : writeLetters(text, table, has, block);
    if (readsAscii) simd.readAscii(address, length);
    // The lanes take as long over a block that is mostly empty.
    const count = simd && length > size / 8
      ? simd.checkBlock(address, length, wasm.firstEdge())
      : wasm.checkBlock(length);
    return block.subarray(0, count);
  }

  return (text) => {
    const answers = new Uint8Array(Math.ceil(asText(text).length / 2));
    let count = 0;
    for (let start = 0, end; start < text.length; start = end) {
      end = Math.min(start + size, text.length);
      while (end < text.length && end > start && !isSpace(text.charCodeAt(end))) end--;
      if (end > start) {
        const found = check(text.slice(start, end));
        answers.set(found, count);
        count += found.length;
      } else {
        // A word that fills the block is none, and its answer stays 0.
        end = wordEnd(text, start + 1);
        count++;
      }
    }
    return answers.slice(0, count);
  };
}

/** Copies `text` in, with a space or an exclamation mark for what is not ASCII. Returns its length. */
function writeAscii(text: string, block: Uint8Array): number {
  const { read, written } = encoder.encodeInto(text, block);
  if (read === text.length && written === read) return written;
  const plain = text.replace(/[^\0-\x7f]+/g, (run) => run.replace(/\S+/g, "!").replace(/\s/g, " "));
  return encoder.encodeInto(plain, block).written;
}

/** Writes `text` as assembly/block.ts reads it, and returns how many bytes that took. */
function writeLetters(
  text: string,
  table: Uint8Array,
  has: (word: string) => boolean,
  block: Uint8Array,
): number {
  let length = 0;
  let wordStart = 0;
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    const letter = table[code];
    if (letter) {
      block[length++] = letter;
    } else if (isSpace(code)) {
      block[length++] = SPACE;
      wordStart = i + 1;
    } else {
      const end = wordEnd(text, i);
      length -= i - wordStart;
      block[length++] = has(text.slice(wordStart, end)) ? KNOWN_WORD : NO_LETTER;
      i = end - 1;
    }
  }
  return length;
}
