import { asText } from "./arguments.ts";
import type { Instance } from "./instance.ts";
import { letterTable } from "./letter_table.ts";

/** As in assembly/text.ts. */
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

/** `Dictionary.hasEach`. `has` is asked about the words that need folding. */
export function hasEach(
  instance: Instance,
  has: (word: string) => boolean,
  text: string,
): Uint8Array {
  const { exports: wasm, alphabet } = instance;
  const size = wasm.BLOCK_BYTES.value;
  const block = instance.bytes(wasm.blockAddress(), size);
  const answers = new Uint8Array(Math.ceil(asText(text).length / 2));
  let count = 0;
  for (let start = 0, end; start < text.length; start = end) {
    end = Math.min(start + size, text.length);
    while (end < text.length && end > start && !isSpace(text.charCodeAt(end))) end--;
    if (end === start) {
      // One word fills the block, or does after a space.
      const first = isSpace(text.charCodeAt(start)) ? start + 1 : start;
      end = wordEnd(text, first);
      count++;
      continue;
    }
    const part = text.slice(start, end);
    let { length } = part;
    if (alphabet.isAscii && copiesAsAscii(part, block)) wasm.readAscii(length);
    else length = writeLetters(part, letterTable(alphabet), has, block);
    const found = wasm.checkBlock(length);
    answers.set(block.subarray(0, found), count);
    count += found;
  }
  return answers.slice(0, count);
}

function copiesAsAscii(text: string, block: Uint8Array): boolean {
  const { read, written } = encoder.encodeInto(text, block);
  return read === text.length && written === read;
}

/** Writes `text` as assembly/text.ts reads it, and returns how many bytes that took. */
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
