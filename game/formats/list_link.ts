import { ENGLISH } from "../rules/language.ts";
import { SHORTEST_WORD } from "../rules/letters.ts";
import { MAX_OWN_WORDS } from "../rules/settings.ts";
import { BitReader, BitWriter } from "./bits.ts";
import { type Envelope, unwrap, wrap } from "./envelope.ts";
import { FormatError } from "./format_error.ts";
import { LONGEST_LIST_NAME } from "./saves/own_lists.ts";

const LIST: Envelope = { tag: "list", version: 1, noun: "word list link", longestBody: 100_000 };

const COUNT_ORDER = 5;
const LENGTH_BITS = 4;
const LETTER_BITS = 5;

export interface NamedWords {
  readonly name: string;
  /** Each of 2 to 15 letters from a to z. */
  readonly words: readonly string[];
}

/** A word list as one line of text that is safe in a link. */
export function makeListLink({ name, words }: NamedWords): string {
  const writer = new BitWriter();
  writer.text(name);
  writer.number(words.length, COUNT_ORDER);
  for (const word of words) {
    writer.bits(word.length, LENGTH_BITS);
    for (const letter of word) writer.bits(ENGLISH.alphabet.indexOf(letter), LETTER_BITS);
  }
  return wrap(LIST, writer.finish());
}

/** Throws a `FormatError` that says what is wrong. */
export function parseListLink(text: string): NamedWords {
  const reader = new BitReader(unwrap(LIST, text.trim()).body);
  const name = reader.text().slice(0, LONGEST_LIST_NAME);
  const count = reader.number(COUNT_ORDER);
  if (count > MAX_OWN_WORDS) {
    throw new FormatError("too-large", `A link carries at most ${MAX_OWN_WORDS} words`);
  }
  return { name, words: Array.from({ length: count }, () => readWord(reader)) };
}

function readWord(reader: BitReader): string {
  const letters = Array.from(
    { length: reader.bits(LENGTH_BITS) },
    () => ENGLISH.alphabet[reader.bits(LETTER_BITS)],
  );
  if (letters.length < SHORTEST_WORD || letters.includes(undefined)) {
    throw new FormatError("damaged", "This word list link holds something that is not a word");
  }
  return letters.join("");
}
