/**
 * Reads a list as people write one. Nothing is dropped in silence: each entry is taken, or left out
 * with its line and reason, or stands in a column that the result names as unread. Where the reader
 * had to guess, the result says so, and `choices` overrules it.
 */
import { MAX_LENGTH } from "../../rules/spelling_list.ts";
import { Collector, type Destination } from "./collector.ts";
import { openDeck } from "./flashcards.ts";
import { type Choices, type Form, guessForm } from "./guesses.ts";
import { readLines, splitNote } from "./lines.ts";
import { eachRow } from "./rows.ts";
import { guessSyllables, withoutSyllableMarks } from "./syllables.ts";
import { readTable } from "./table.ts";
import { cleanText, sampleOf } from "./text.ts";
import { type IsKnown, type LeftOut, LIMITS, type Limits, type Role, type Table } from "./types.ts";
import { WRITTEN_HEADER } from "./write.ts";

export interface ReadOptions {
  readonly choices?: Choices;
  readonly limits?: Limits;
  /** Settles which column is in the language, and how an ending joins its word. */
  readonly isKnown?: IsKnown;
  /** For a language with no dictionary: whether a word is in the language that clues may be in. */
  readonly isTranslation?: IsKnown;
  /** Told now and then how much is done, from 0 to 1. */
  readonly onProgress?: (done: number) => void;
}

/** A choice that could have gone the other way, and some of the text that it is about. */
export interface Guess {
  readonly choice: "hasHeading" | "splitsAtSpaces" | "notesAreWords" | "joinsSyllables";
  readonly value: boolean;
  readonly example: string;
}

/** How a list was read. */
export interface Report {
  readonly leftOut: readonly LeftOut[];
  readonly title: string | undefined;
  readonly guesses: readonly Guess[];
  readonly table: (Table & { readonly roles: readonly Role[] }) | undefined;
}

/** French puts a space before a colon. */
const SPACED_COLON = /^([^:\n]{1,60}?) :(?= |$)/gm;

function guessesOf(
  { first, style, table }: Form,
  sample: string,
  { leftOut, pair }: Collector,
  choices: Choices,
): Guess[] {
  const guesses: Guess[] = [];
  const example = (text: string) => text.slice(0, MAX_LENGTH.name);
  const hasHeading = leftOut.some(({ line, reason }) =>
    line === first.line && reason === "heading"
  );
  if (hasHeading || first.isInDoubt) {
    guesses.push({ choice: "hasHeading", value: hasHeading, example: example(first.text) });
  }
  const spaced = sample.split("\n").slice(hasHeading ? first.line : 0)
    .find((line) => /^[\p{L}'’-]+(?: [\p{L}][\p{L}'’-]*)+$/u.test(line.trim()));
  if (spaced && !table) {
    guesses.push({
      choice: "splitsAtSpaces",
      value: style.spaced,
      example: example(spaced.trim()),
    });
  }
  if (pair) {
    const value = choices.notesAreWords ?? false;
    guesses.push({ choice: "notesAreWords", value, example: example(pair) });
  }
  return guesses;
}

/** Reads what `writeEntries` wrote, each cell as it stands. */
function readWritten(text: string, collector: Collector): void {
  eachRow(text, "\t", ({ cells: [word, clue, sentence, say], line }) => {
    const cut = (note: string, length: number = MAX_LENGTH.note) => note.slice(0, length);
    if (line === 1 || !word) return;
    // A line with no tab was typed afterwards.
    if (clue === undefined) return collector.take(line, splitNote(word));
    collector.takeWord(line, word, {
      ...clue && { clue: cut(clue) },
      ...sentence && { sentence: cut(sentence) },
      ...say && { say: cut(say, MAX_LENGTH.say) },
    });
  });
}

/** Reads the entries of `source` into `destination`. Throws a `WordListError` if it is no list. */
export function readList(source: string, destination: Destination, options: ReadOptions): Report {
  const { choices = {}, limits = LIMITS, isKnown, isTranslation, onProgress } = options;
  const { text: given, deck } = openDeck(cleanText(source, limits));
  const collectorOf = (roles: readonly Role[] = []) =>
    new Collector(destination, {
      maxEntries: limits.entries,
      textLength: given.length,
      roles,
      notesAreWords: choices.notesAreWords,
      isKnown,
      onProgress,
    });
  if (given.startsWith(WRITTEN_HEADER) && !choices.wordColumns?.length) {
    const collector = collectorOf();
    readWritten(given, collector);
    return { leftOut: collector.leftOut, title: undefined, guesses: [], table: undefined };
  }

  // An alphabet may count the dot of Catalan's `col·legi` as a letter.
  const marked = guessSyllables(sampleOf(given), isKnown);
  const syllables: Guess[] = marked && !destination.isWord(marked.example)
    ? [{ ...marked, choice: "joinsSyllables", value: choices.joinsSyllables ?? marked.value }]
    : [];
  const joined = syllables[0]?.value ? withoutSyllableMarks(given) : given;
  const text = joined.includes(" :") ? joined.replace(SPACED_COLON, "$1:") : joined;
  const sample = sampleOf(text);
  const isOwn = isKnown ?? (isTranslation && ((word: string) => !isTranslation(word)));
  const form = guessForm(sample, choices, { deck, isKnown: isOwn });
  const { style, table } = form;
  const collector = collectorOf(table?.roles);
  if (table) readTable(text, table, collector, style.wordLines);
  else readLines(text, style, collector);
  onProgress?.(1);
  return {
    leftOut: collector.leftOut,
    title: collector.title,
    guesses: [...guessesOf(form, sample, collector, choices), ...syllables],
    table: table && { ...table.layout.table, roles: table.roles },
  };
}
