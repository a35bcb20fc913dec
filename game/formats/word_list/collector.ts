import { type Entry, MAX_LENGTH } from "../../rules/spelling_list.ts";
import { formsOf } from "./forms.ts";
import { bare, isFiller, isOneWord, MAX_ENTRY_LENGTH, mentions } from "./entry.ts";
import { isBoilerplate, isNumberedPart, toTitle, WORD_COLUMN } from "./heading.ts";
import { checkCount } from "./text.ts";
import type { LeftOut, ReadOptions, Reason } from "./types.ts";

const MAX_QUOTE_LENGTH = 80;
const PROGRESS_STEPS = 100;
const NOTE_BREAK = / +[-–—|] +|\t/;

export type Notes = Omit<Entry, "text">;

/** Where in a list an entry stands. */
export interface Place {
  /** The last heading above it that is like `Week 2`, and the last of any kind. */
  readonly numbered: string;
  readonly heading: string;
  /** Its column's heading or its row's label. */
  readonly group: string;
}

/** What a list is read into. It decides which entries are of use, and in what form. */
export interface Destination {
  /** Otherwise clues and sentences are reported as left out. */
  readonly keepsNotes: boolean;
  /** Whether `text` is one word just as it stands, with nothing to split or strip. */
  isWord(text: string): boolean;
  /** Keeps an entry, or says why not. */
  add(written: string, notes: Notes | undefined, place: Place): Reason | undefined;
}

/** What a table says of an entry besides. */
interface Beside {
  readonly group: string;
  notes(role: "clue" | "sentence"): string[];
}

/** An entry, and whatever follows it after a dash, a colon or a bracket. */
interface Noted {
  readonly head: string;
  readonly note: string;
  /** The note could be another entry, however long it is. */
  readonly isInDoubt?: boolean;
}

/** Gathers a list's entries, so that each ends up either taken or left out with a reason. */
export class Collector {
  readonly leftOut: LeftOut[] = [];
  title: string | undefined;
  /** The first entry whose note could be another word. */
  pair: string | undefined;
  #place: Place = { numbered: "", heading: "", group: "" };
  #taken = 0;
  #reported = 0;

  constructor(
    readonly destination: Destination,
    readonly options: ReadOptions,
    private readonly textLength: number,
    /** The lines that hold words, however much they look like headings. */
    readonly wordLines: ReadonlySet<number> = new Set(),
  ) {}

  take(line: number, { head, note, isInDoubt }: Noted, beside?: Beside): void {
    if (!note && !beside) return void this.#takeEach(line, head);
    if (beside && beside.group !== this.#place.group) {
      this.#place = { ...this.#place, group: beside.group };
    }
    if (!beside && (isInDoubt || isOneWord(note) && !note.startsWith("("))) {
      this.pair ??= `${bare(head)} – ${bare(note)}`;
    }
    const parts = note.split(NOTE_BREAK);
    // `cat - dog - hen - fox` has more parts than a word, its clue and its sentence.
    const isRow = parts.length > 2 && parts.every((part) => /^\S+(?: \S+)?(?<![.!?])$/.test(part));
    if (!beside && (isRow || this.options.choices?.notesAreWords)) {
      for (const entry of [head, ...parts]) this.#takeEach(line, entry);
      return;
    }
    const notes = this.destination.keepsNotes
      ? this.#notesOn(line, head, parts, beside)
      : undefined;
    const isNoteKept = this.#takeEach(line, head, notes) && notes !== undefined;
    if (!isNoteKept && !isFiller(note)) this.leaveOut(line, note, "note");
  }

  leaveOut(line: number, entry: string, reason: Reason): void {
    const whole = entry.trim();
    const text = whole.length > MAX_QUOTE_LENGTH ? `${whole.slice(0, MAX_QUOTE_LENGTH)}…` : whole;
    checkCount(this.leftOut.push({ line, text, reason }), this.options.limits);
  }

  /** Leaves a heading out. The first above all the words that says something is the title. */
  heading(line: number, text: string): void {
    this.leaveOut(line, text, "heading");
    const title = toTitle(text);
    if (isBoilerplate(text) || WORD_COLUMN.test(title)) return;
    this.#place = {
      ...this.#place,
      heading: title,
      ...isNumberedPart(title) && { numbered: title },
    };
    if (this.#taken === 0) this.title ??= title || undefined;
  }

  /** Notes that the text has been read as far as `position`. */
  reach(position: number): void {
    const done = position / this.textLength;
    if (done >= 1 || done < this.#reported + 1 / PROGRESS_STEPS) return;
    this.#reported = done;
    this.options.onProgress?.(done);
  }

  /** Takes an entry, or each of `busy/business`, and says whether any was kept. */
  #takeEach(line: number, entry: string, notes?: Notes): boolean {
    if (/^[a-zA-Z]+$/.test(entry)) return this.takeWord(line, entry, notes);
    if (isFiller(entry)) return false;
    const written = bare(entry).replace(/^[¿¡]/, "") || entry.trim();
    const forms = written.length > MAX_ENTRY_LENGTH ? [] : formsOf(written, this.options.isKnown);
    if (forms.length < 2) return this.takeWord(line, written, notes, entry);
    return forms.map((form) => this.takeWord(line, form, notes)).includes(true);
  }

  /**
   * Takes `written` just as it stands, or else leaves out the `entry` that it came from. Says whether
   * its notes were kept: those of a repeat replace the earlier ones.
   */
  takeWord(line: number, written: string, notes?: Notes, entry = written): boolean {
    const reason = this.destination.add(written, notes, this.#place);
    if (reason) this.leaveOut(line, entry, reason);
    else checkCount(++this.#taken, this.options.limits);
    return !reason || reason === "repeat";
  }

  #notesOn(line: number, head: string, parts: readonly string[], beside?: Beside): Notes {
    const notes = { clue: [] as string[], sentence: [] as string[] };
    for (const part of parts.filter(Boolean)) {
      const text = part.trim().replace(/^[([]([^()[\]]*)[)\]]$/, "$1");
      notes[mentions(text.slice(0, MAX_ENTRY_LENGTH), bare(head)) ? "sentence" : "clue"].push(text);
    }
    const clue = this.#join(line, [...notes.clue, ...beside?.notes("clue") ?? []]);
    const sentence = this.#join(line, [...notes.sentence, ...beside?.notes("sentence") ?? []]);
    return { ...clue && { clue }, ...sentence && { sentence } };
  }

  #join(line: number, parts: readonly string[]): string {
    const note = parts.filter((part) => !isFiller(part)).join("; ").replace(/\s+/g, " ");
    if (note.length <= MAX_LENGTH.note) return note;
    this.leaveOut(line, note.slice(MAX_LENGTH.note - 1), "note");
    return `${note.slice(0, MAX_LENGTH.note - 1)}…`;
  }
}
