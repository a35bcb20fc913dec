/**
 * Reads a list as people write one. Nothing is dropped in silence: each entry is taken, or left out
 * with its line and reason, or stands in a column that the result names as unread. Where the reader
 * had to guess, the result says so, and `choices` overrules it.
 */
import { MAX_LENGTH } from "../../rules/spelling_list.ts";
import { Collector, type Destination } from "./collector.ts";
import { findLayout, type Layout, plainLayout } from "./columns.ts";
import { bare, hasMarker, isFiller, isOneWord } from "./entry.ts";
import { type Deck, openDeck } from "./flashcards.ts";
import { guessSyllables, SYLLABLE_MARK } from "./forms.ts";
import { OTHER_WORD_COLUMN, WORD_COLUMN } from "./heading.ts";
import { readLines, splitLabel, styleOf } from "./lines.ts";
import { readTable, tableOf } from "./table.ts";
import { cleanText, sampleOf } from "./text.ts";
import { type LeftOut, type ReadOptions, type Table, WordListError } from "./types.ts";
import { readWritten, WRITTEN_HEADER } from "./write.ts";

/** A choice that could have gone the other way, and some of the text that it is about. */
export interface Guess {
  readonly choice: "hasHeading" | "splitsAtSpaces" | "notesAreWords" | "joinsSyllables";
  readonly value: boolean;
  readonly example: string;
}

/** How a list was read. */
export interface Report {
  readonly leftOut: readonly LeftOut[];
  readonly title?: string;
  readonly guesses: readonly Guess[];
  readonly table?: Table;
}

/** French puts a space before a colon. */
const SPACED_COLON = /^([^:\n]{1,60}?) :(?= |$)/gm;
const SPACED_WORDS = /^[\p{L}'’-]+(?: \p{L}[\p{L}'’-]*)+$/u;
const OTHER_TITLE =
  /^(?:Mots|Dictée|Vocabulaire|Palabras|Dictado|Vocabulario|(?:Lern|Merk)wörter)$/;

/** The first line is a heading, is not, or is left to `styleOf` and `findLayout`. */
function guessHeading(first: string, rest: readonly string[]): boolean | undefined {
  if (rest.length === 0 || hasMarker(first)) return undefined;
  if (OTHER_TITLE.test(first)) return true;
  if (first.split(/[,;\t]/).some((cell) => OTHER_WORD_COLUMN.test(bare(cell)))) {
    return /^\p{Lu}.*[,;\t]/u.test(first) || undefined;
  }
  // Alone and in lower case, `word` is more likely a spelling than the name of a column.
  if (/^(?:word|spelling|vocabulary)$/.test(first)) return false;
  // `Word list – years 3 and 4`
  const { label, rest: labelled } = splitLabel(first);
  if (label && /\d/.test(labelled) && !hasMarker(labelled)) return true;
  // `Animals` above `ANT`
  const areCapitals = rest.length > 1 && rest.every((line) => !/\p{Ll}/u.test(line));
  if (areCapitals && isOneWord(first) && /^\p{Lu}\p{Ll}/u.test(first)) return true;
  // `look, say, cover, write, check` are common headings, but not when typed like a list.
  const isTyped = /^\p{Ll}+(?:, \p{Ll}+)+$/u.test(first) &&
    !first.split(", ").some((cell) => WORD_COLUMN.test(cell));
  return isTyped ? false : undefined;
}

/** The table to read, if the list is one. Throws if it lacks a column of `chosen`. */
function layoutToRead(
  found: Layout | undefined,
  chosen: readonly number[] = [],
): Layout | undefined {
  const count = found?.columns.length ?? 1;
  const missing = chosen.find((index) => !Number.isInteger(index) || index < 0 || index >= count);
  if (missing !== undefined) {
    const message = `There is no column ${missing + 1}: this list has ${count}.`;
    throw new WordListError("no-such-column", message);
  }
  // Words with single spaces between them, and no numbers beside, are lines, perhaps of phrases.
  const isLines = found?.delimiter === " " && chosen.length === 0 &&
    !found.columns.some(({ kind, cells }) => kind === "numbers" && /\d/.test(cells.join("")));
  return isLines ? undefined : found;
}

function guess(choice: Guess["choice"], value: boolean, example: string | undefined): Guess[] {
  return example ? [{ choice, value, example: example.slice(0, MAX_LENGTH.name) }] : [];
}

/** Reads a table or lines, whichever the start of `text` shows it to be. */
function readText(
  text: string,
  deck: Deck | undefined,
  destination: Destination,
  options: ReadOptions,
): Report {
  const { choices = {} } = options;
  const sample = sampleOf(text);
  const lines = sample.split("\n").map((line) => line.trim());
  const [first = "", ...rest] = lines.filter((line) => !isFiller(line));
  const firstLine = lines.indexOf(first) + 1;
  const hasHeading = choices.hasHeading ?? guessHeading(first, rest);
  const wordLines = new Set(choices.wordLines);
  if (hasHeading === false) wordLines.add(firstLine);
  if (choices.hasHeading) wordLines.delete(firstLine);

  const collector = new Collector(destination, options, text.length, wordLines);
  const found = deck ? plainLayout(sample, deck.delimiter) : findLayout(sample, hasHeading);
  const layout = layoutToRead(found, choices.wordColumns);
  const table = layout && tableOf(layout, deck, options);
  const style = styleOf(lines, hasHeading);
  const spaced = choices.splitsAtSpaces ?? style.spaced;
  if (table) readTable(text, layout, table, collector);
  else readLines(text, { ...style, spaced }, collector);
  options.onProgress?.(1);

  const { leftOut, title, pair } = collector;
  const isHeaded = leftOut.some(({ line, reason }) => line === firstLine && reason === "heading");
  const couldBeHeaded = !deck &&
    (hasHeading !== undefined || /^\p{Lu}/u.test(first) && rest.length > 0);
  const phrase = lines.slice(isHeaded ? firstLine : 0).find((line) => SPACED_WORDS.test(line));
  const guesses = [
    ...isHeaded || couldBeHeaded ? guess("hasHeading", isHeaded, first) : [],
    ...table ? [] : guess("splitsAtSpaces", spaced, phrase),
    ...guess("notesAreWords", choices.notesAreWords ?? false, pair),
  ];
  return { leftOut, title, guesses, table };
}

/** Reads the entries of `source` into `destination`. Throws a `WordListError` if it is no list. */
export function readList(source: string, destination: Destination, options: ReadOptions): Report {
  const { choices = {}, limits, isKnown } = options;
  const { text: given, deck } = openDeck(cleanText(source, limits));
  if (given.startsWith(WRITTEN_HEADER) && !choices.wordColumns?.length) {
    const collector = new Collector(destination, options, given.length);
    readWritten(given, collector);
    return { leftOut: collector.leftOut, guesses: [] };
  }
  // An alphabet may count the dot of Catalan's `col·legi` as a letter.
  const marked = guessSyllables(sampleOf(given), isKnown);
  const syllables = marked && !destination.isWord(marked.example)
    ? guess("joinsSyllables", choices.joinsSyllables ?? marked.value, marked.example)
    : [];
  const joined = syllables[0]?.value ? given.replace(SYLLABLE_MARK, "") : given;
  const text = joined.includes(" :") ? joined.replace(SPACED_COLON, "$1:") : joined;
  const report = readText(text, deck, destination, options);
  return { ...report, guesses: [...report.guesses, ...syllables] };
}
