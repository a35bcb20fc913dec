/**
 * Reads a spelling list as a teacher writes one: each entry keeps its written form, its clue and
 * its sentence. Where the reader had to guess, the result says so, and `choices` overrules it.
 *
 * ```ts
 * readEntries("Week 3\n1. don't\n2. reign - rule", { language: "en" }).entries;
 * // [{ text: "don't" }, { text: "reign", clue: "rule" }]
 * ```
 * @module
 */
import {
  type Entry,
  isPlayableIn,
  lettersOf,
  MAX_LENGTH,
  withoutMarks,
} from "../../rules/spelling_list.ts";
import { Collector, type Noted, tooManyWords } from "./collector.ts";
import { bare, isFiller, isOneWord, MAX_ENTRY_LENGTH, toLetters } from "./entry.ts";
import { type Choices, type Form, guessForm, mentions, type Role } from "./guesses.ts";
import { readLines } from "./lines.ts";
import { readTable } from "./table.ts";
import { cleanText, sampleOf } from "./text.ts";
import { type Column, type LeftOut, MAX_WORDS, type Reason } from "./types.ts";

export interface EntryOptions {
  readonly language: string;
  readonly choices?: Choices;
  /** Told now and then how much is done, from 0 to 1. */
  readonly onProgress?: (done: number) => void;
}

/** A choice that could have gone the other way, and some of the text that it is about. */
export interface Guess {
  readonly choice: "hasHeading" | "splitsAtSpaces" | "notesAreWords";
  readonly value: boolean;
  readonly example: string;
}

export interface EntryList {
  /** In the order given, each once. */
  readonly entries: readonly Entry[];
  readonly leftOut: readonly LeftOut[];
  readonly title: string | undefined;
  readonly guesses: readonly Guess[];
  /** Of a table. */
  readonly columns: readonly (Column & { readonly role: Role })[] | undefined;
}

type Notes = Omit<Entry, "text">;

/** More words than this are a sentence, not a phrase to spell. */
const MAX_PHRASE_WORDS = 4;
const NOTE_BREAK = / +[-–—|] +|\t/;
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

class EntryCollector extends Collector {
  readonly entries = new Map<string, Entry>();
  /** The first entry whose note could be another word. */
  pair: string | undefined;

  constructor(
    private readonly options: EntryOptions,
    private readonly roles: readonly Role[],
    textLength: number,
  ) {
    super(textLength, options.onProgress);
  }

  get size(): number {
    return this.entries.size;
  }

  take(line: number, entry: string, notes: Notes = {}): boolean {
    if (isFiller(entry)) return false;
    const written = bare(entry).replace(/^[¿¡]/, "") || entry.trim();
    const isAlternatives = written.length <= MAX_ENTRY_LENGTH &&
      /^[^/\d]+(?:\/[^/\d]+)+$/.test(written);
    if (!isAlternatives) return this.#add(line, entry, written, notes);
    return written.split("/").map((part) => this.#add(line, part, part.trim(), notes))
      .includes(true);
  }

  takeWithNote(
    line: number,
    { head, note }: Noted,
    cell?: { readonly cells: readonly string[]; readonly column: number },
  ): void {
    if (!cell && isOneWord(note) && !note.startsWith("(")) {
      this.pair ??= `${bare(head)} – ${bare(note)}`;
    }
    const parts = note.split(NOTE_BREAK);
    // `cat - dog - hen - fox` has more parts than a word, its clue and its sentence.
    const isRow = parts.length > 2 && parts.every((part) => /^\S+(?: \S+)?(?<![.!?])$/.test(part));
    if (!cell && (isRow || this.options.choices?.notesAreWords)) {
      for (const entry of [head, ...parts]) this.take(line, entry);
      return;
    }
    const notes: Record<keyof Notes, string[]> = { clue: [], sentence: [] };
    for (const part of parts) {
      const text = part.trim().replace(/^[([]([^()[\]]*)[)\]]$/, "$1");
      notes[mentions(text.slice(0, MAX_ENTRY_LENGTH), bare(head)) ? "sentence" : "clue"].push(text);
    }
    if (cell) {
      for (const [index, role] of this.#besides(cell.column)) {
        notes[role].push(cell.cells[index] ?? "");
      }
    }
    const clue = this.#join(line, notes.clue);
    const sentence = this.#join(line, notes.sentence);
    const isTaken = this.take(line, head, { ...clue && { clue }, ...sentence && { sentence } });
    if (!isTaken && !isFiller(note)) this.leaveOut(line, note, "note");
  }

  /** The columns of notes on a column of words: those after it, and for the first those before. */
  #besides(column: number): [number, keyof Notes][] {
    const ownerOf = (index: number) =>
      Math.max(this.roles.lastIndexOf("word", index), this.roles.indexOf("word"));
    return this.roles.flatMap((role, index) =>
      (role === "clue" || role === "sentence") && ownerOf(index) === column ? [[index, role]] : []
    );
  }

  #join(line: number, parts: readonly string[]): string {
    const note = parts.filter((part) => !isFiller(part)).join("; ").replace(/\s+/g, " ");
    if (note.length <= MAX_LENGTH.note) return note;
    this.leaveOut(line, note.slice(MAX_LENGTH.note - 1), "note");
    return `${note.slice(0, MAX_LENGTH.note - 1)}…`;
  }

  #add(line: number, entry: string, written: string, notes: Notes): boolean {
    const reason = this.#faultOf(written);
    const text = reason ? "" : written.normalize("NFC").replace(/ +/g, " ");
    const key = text.toLowerCase().replace(/[‘’`´\u02bc]/g, "'");
    if (reason || this.entries.has(key)) {
      this.leaveOut(line, entry, reason ?? "repeat");
      return false;
    }
    if (this.entries.set(key, { text, ...notes }).size > MAX_WORDS) throw tooManyWords();
    return true;
  }

  #faultOf(written: string): Reason | undefined {
    if (written.split(/\s+/, MAX_PHRASE_WORDS + 1).length > MAX_PHRASE_WORDS) {
      return "several-words";
    }
    if (written.length > MAX_LENGTH.text) return "too-long";
    // `-tion` is an ending, not a word.
    if (/^\p{Pd}|\p{Pd}$/u.test(written)) return "hyphen";
    const { language } = this.options;
    const alphabet = {
      spells: (text: string) => isPlayableIn(language, text),
      fold: (text: string) => lettersOf(language, text),
    };
    const letters = toLetters(written, alphabet);
    if ("word" in letters) return undefined;
    // Its marks are no fault, so name what else is.
    const unmarked = toLetters(withoutMarks(written), alphabet);
    return "reason" in unmarked ? unmarked.reason : letters.reason;
  }
}

function guessesOf(
  { first, style, table }: Form,
  sample: string,
  { leftOut, pair }: EntryCollector,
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

/** The entries of a list's text. Throws a `WordListError` if it is no list. */
export function readEntries(source: string, options: EntryOptions): EntryList {
  const { choices = {} } = options;
  const text = expandBrackets(cleanText(source)).replace(SPACED_COLON, "$1:");
  const sample = sampleOf(text);
  const form = guessForm(sample, choices);
  const { style, table } = form;
  const collector = new EntryCollector(options, table?.roles ?? [], text.length);
  if (table) {
    const chosen = table.roles.flatMap((role, index) => role === "word" ? [index] : []);
    const layout = { ...table.layout, table: { ...table.layout.table, chosen } };
    readTable(text, layout, collector, style.wordLines);
  } else {
    readLines(text, style, collector);
  }
  options.onProgress?.(1);
  return {
    entries: [...collector.entries.values()],
    leftOut: collector.leftOut,
    title: collector.title,
    guesses: guessesOf(form, sample, collector, choices),
    columns: table?.layout.table.columns.map((column, index) => ({
      ...column,
      role: table.roles[index] ?? "ignore",
    })),
  };
}
