/**
 * Reads a list as people write one. Nothing is dropped in silence: each entry is taken, or left out
 * with its line and reason, or stands in a column that the result names as unread. Where the reader
 * had to guess, the result says so, and `choices` overrules it.
 */
import { MAX_LENGTH } from "../../rules/spelling_list.ts";
import { Collector, type Destination } from "./collector.ts";
import { type Choices, type Form, guessForm } from "./guesses.ts";
import { readLines } from "./lines.ts";
import { readTable } from "./table.ts";
import { cleanText, sampleOf } from "./text.ts";
import { type LeftOut, LIMITS, type Limits, type Role, type Table } from "./types.ts";

export interface ReadOptions {
  readonly choices?: Choices;
  readonly limits?: Limits;
  /** Told now and then how much is done, from 0 to 1. */
  readonly onProgress?: (done: number) => void;
}

/** A choice that could have gone the other way, and some of the text that it is about. */
export interface Guess {
  readonly choice: "hasHeading" | "splitsAtSpaces" | "notesAreWords";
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

/** `accident(ally)`, `(un)happy` and `equip (–ped, –ment)`. */
const ENDING = /(?<!\p{L})(\p{L}{1,40})\((?!(?:noun|verb|adj|adv)\))(\p{Ll}{1,6})\)/gu;
const BEGINNING = /(?<!\S)\((\p{L}{2,6})\)(\p{Ll}{2,40})/gu;
const ENDINGS = /(?<!\p{L})(\p{L}{1,40}) ?\(([-–]\p{L}{1,8}(?:, ?[-–]\p{L}{1,8}){0,5})\)/gu;

/** Writes out the words that brackets stand for: `accident/accidentally`. */
function expandBrackets(text: string): string {
  if (!text.includes("(")) return text;
  return text.replace(ENDING, "$1/$1$2").replace(BEGINNING, "$2/$1$2").replace(
    ENDINGS,
    (_, word: string, endings: string) => word + endings.replace(/(?:, ?)?[-–]/g, `/${word}`),
  );
}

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

/** Reads the entries of `source` into `destination`. Throws a `WordListError` if it is no list. */
export function readList(source: string, destination: Destination, options: ReadOptions): Report {
  const { choices = {}, limits = LIMITS, onProgress } = options;
  const expanded = expandBrackets(cleanText(source, limits));
  const text = expanded.includes(" :") ? expanded.replace(SPACED_COLON, "$1:") : expanded;
  const sample = sampleOf(text);
  const form = guessForm(sample, choices);
  const { style, table } = form;
  const collector = new Collector(destination, {
    maxEntries: limits.entries,
    textLength: text.length,
    roles: table?.roles ?? [],
    notesAreWords: choices.notesAreWords,
    onProgress,
  });
  if (table) readTable(text, table.layout, collector, style.wordLines);
  else readLines(text, style, collector);
  onProgress?.(1);
  return {
    leftOut: collector.leftOut,
    title: collector.title,
    guesses: guessesOf(form, sample, collector, choices),
    table: table && { ...table.layout.table, roles: table.roles },
  };
}
