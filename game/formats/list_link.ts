import * as v from "valibot";
import { DEFAULT_LANGUAGE } from "../rules/language.ts";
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

const LIST: Envelope = { tag: "list", version: 3, noun: "word list link", maxBodyLength: 500_000 };

const COUNT_ORDER = 5;

/** Version 3 adds these, and how each entry is said. */
const FLAGS = ["ignoreAccents", "ignoreCapitals"] as const;

/** A list as one line of text that is safe in a link. */
export function makeListLink(list: SpellingList): string {
  const { name, language, entries } = list;
  const writer = new BitWriter();
  writer.text(name);
  writer.text(language);
  for (const flag of FLAGS) writer.bits(Number(list[flag] ?? false), 1);
  writer.number(entries.length, COUNT_ORDER);
  for (const { text, clue = "", sentence = "", say = "" } of entries) {
    for (const part of [text, clue, sentence, say]) writer.text(part);
  }
  return wrap(LIST, writer.finish());
}

/** Throws a `FormatError` that says what is wrong. */
export function parseListLink(text: string): SpellingList {
  const { version, body } = unwrap(LIST, text.trim());
  const reader = new BitReader(body);
  const name = tidyListName(reader.text().slice(0, MAX_LENGTH.name));
  const language = version === 1 ? DEFAULT_LANGUAGE : reader.text();
  const flags = version < 3 ? [] : FLAGS.filter(() => reader.bits(1) === 1);
  const length = reader.number(COUNT_ORDER);
  if (length > MAX_ENTRIES) {
    throw new FormatError("too-large", `A link carries at most ${MAX_ENTRIES} words`);
  }
  const entries = Array.from(
    { length },
    () => version === 1 ? readWord(reader) : readEntry(reader, version),
  );
  const list = {
    name,
    language,
    entries,
    ...Object.fromEntries(flags.map((flag) => [flag, true])),
  };
  if (v.is(SPELLING_LIST, list)) return list;
  throw new FormatError("damaged", "This word list link holds something that is not a word");
}

function readEntry(reader: BitReader, version: number): Entry {
  const [text, clue, sentence] = [reader.text(), reader.text(), reader.text()];
  const say = version < 3 ? "" : reader.text();
  return { text, ...clue && { clue }, ...sentence && { sentence }, ...say && { say } };
}

/** Version 1 has four bits for a word's length, and five for each letter from a to z. */
function readWord(reader: BitReader): Entry {
  const codes = Array.from({ length: reader.bits(4) }, () => "a".charCodeAt(0) + reader.bits(5));
  return { text: String.fromCharCode(...codes) };
}
