import * as v from "valibot";
import { DEFAULT_LANGUAGE, isLanguage } from "../rules/language.ts";
import {
  type Entry,
  MAX_ENTRIES,
  MAX_LENGTH,
  SPELLING_LIST,
  type SpellingList,
  tidyListName,
} from "../rules/spelling_list.ts";
import { BitReader, BitWriter } from "./bits.ts";
import { type Envelope, unwrap, wrap } from "./envelope.ts";
import { FormatError } from "./format_error.ts";

const LIST: Envelope = { tag: "list", version: 2, noun: "word list link", maxBodyLength: 500_000 };

const COUNT_ORDER = 5;

/** A list as one line of text that is safe in a link. */
export function makeListLink({ name, language, entries }: SpellingList): string {
  const writer = new BitWriter();
  writer.text(name);
  writer.text(language);
  writer.number(entries.length, COUNT_ORDER);
  for (const { text, clue = "", sentence = "" } of entries) {
    for (const part of [text, clue, sentence]) writer.text(part);
  }
  return wrap(LIST, writer.finish());
}

/** Throws a `FormatError` that says what is wrong. */
export function parseListLink(text: string): SpellingList {
  const { version, body } = unwrap(LIST, text.trim());
  const reader = new BitReader(body);
  const name = tidyListName(reader.text().slice(0, MAX_LENGTH.name));
  const language = version === 1 ? DEFAULT_LANGUAGE : reader.text();
  if (!isLanguage(language)) {
    throw new FormatError("newer", "This word list is in a language of a newer version");
  }
  const length = reader.number(COUNT_ORDER);
  if (length > MAX_ENTRIES) {
    throw new FormatError("too-large", `A link carries at most ${MAX_ENTRIES} words`);
  }
  const entries = Array.from({ length }, () => (version === 1 ? readWord : readEntry)(reader));
  const list = { name, language, entries };
  if (v.is(SPELLING_LIST, list)) return list;
  throw new FormatError("damaged", "This word list link holds something that is not a word");
}

function readEntry(reader: BitReader): Entry {
  const [text, clue, sentence] = [reader.text(), reader.text(), reader.text()];
  return { text, ...clue && { clue }, ...sentence && { sentence } };
}

/** Version 1 has four bits for a word's length, and five for each letter from a to z. */
function readWord(reader: BitReader): Entry {
  const codes = Array.from({ length: reader.bits(4) }, () => "a".charCodeAt(0) + reader.bits(5));
  return { text: String.fromCharCode(...codes) };
}
