import { type Entry, MAX_LENGTH } from "../../rules/spelling_list.ts";
import { formsOf } from "./endings.ts";
import { bare, isFiller, isOneWord, MAX_ENTRY_LENGTH, mentions } from "./entry.ts";
import { isBoilerplate, isNumberedPart, toTitle, WORD_COLUMN } from "./heading.ts";
import type { Place } from "./parts.ts";
import { type IsKnown, type LeftOut, type Reason, type Role, tooManyEntries } from "./types.ts";

const MAX_QUOTE_LENGTH = 80;
const PROGRESS_STEPS = 100;
const NOTE_BREAK = / +[-–—|] +|\t/;

export type Notes = Omit<Entry, "text">;
type NoteRole = "clue" | "sentence";

/** What a list is read into. It decides which entries are of use, and in what form. */
export interface Destination {
  /** Otherwise clues and sentences are reported as left out. */
  readonly keepsNotes: boolean;
  /** Whether `text` is one word just as it stands, with nothing to split or strip. */
  isWord(text: string): boolean;
  /** Keeps an entry, or says why not. */
  add(written: string, notes: Notes | undefined, place: Place): Reason | undefined;
}

interface CollectorOptions {
  readonly maxEntries: number;
  readonly textLength: number;
  readonly roles: readonly Role[];
  readonly notesAreWords: boolean | undefined;
  readonly isKnown: IsKnown | undefined;
  readonly onProgress: ((done: number) => void) | undefined;
}

/** Where an entry stands in a table. */
interface Cell {
  readonly cells: readonly string[];
  readonly column: number;
  readonly group: string;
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

  constructor(readonly destination: Destination, private readonly options: CollectorOptions) {}

  /** Takes a word just as it stands. */
  takeWord(line: number, word: string, notes?: Notes): void {
    this.#add(line, word, word, notes);
  }

  take(line: number, { head, note, isInDoubt }: Noted, cell?: Cell): void {
    if (!note && !cell) return void this.#takeEach(line, head);
    if (cell && cell.group !== this.#place.group) {
      this.#place = { ...this.#place, group: cell.group };
    }
    if (!cell && (isInDoubt || isOneWord(note) && !note.startsWith("("))) {
      this.pair ??= `${bare(head)} – ${bare(note)}`;
    }
    const parts = note.split(NOTE_BREAK);
    // `cat - dog - hen - fox` has more parts than a word, its clue and its sentence.
    const isRow = parts.length > 2 && parts.every((part) => /^\S+(?: \S+)?(?<![.!?])$/.test(part));
    if (!cell && (isRow || this.options.notesAreWords)) {
      for (const entry of [head, ...parts]) this.#takeEach(line, entry);
      return;
    }
    const notes = this.destination.keepsNotes ? this.#notesOn(line, head, parts, cell) : undefined;
    const isNoteKept = this.#takeEach(line, head, notes) && notes !== undefined;
    if (!isNoteKept && !isFiller(note)) this.leaveOut(line, note, "note");
  }

  leaveOut(line: number, entry: string, reason: Reason): void {
    const whole = entry.trim();
    const text = whole.length > MAX_QUOTE_LENGTH ? `${whole.slice(0, MAX_QUOTE_LENGTH)}…` : whole;
    this.checkCount(this.leftOut.push({ line, text, reason }));
  }

  /**
   * Leaves a heading out. The first that stands above all the words, and says something, is the
   * title.
   */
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
    const done = position / this.options.textLength;
    if (done >= 1 || done < this.#reported + 1 / PROGRESS_STEPS) return;
    this.#reported = done;
    this.options.onProgress?.(done);
  }

  checkCount(entries: number): void {
    if (entries > this.options.maxEntries) throw tooManyEntries(this.options.maxEntries);
  }

  /** Takes an entry, or each of `busy/business`, and says whether any was kept. */
  #takeEach(line: number, entry: string, notes?: Notes): boolean {
    if (/^[a-zA-Z]+$/.test(entry)) return this.#add(line, entry, entry, notes);
    if (isFiller(entry)) return false;
    const written = bare(entry).replace(/^[¿¡]/, "") || entry.trim();
    const forms = written.length > MAX_ENTRY_LENGTH ? [] : formsOf(written, this.options.isKnown);
    if (forms.length < 2) return this.#add(line, entry, written, notes);
    return forms.map((form) => this.#add(line, form, form, notes)).includes(true);
  }

  /** Says whether the notes were kept. Those of a repeat replace the earlier ones. */
  #add(line: number, entry: string, written: string, notes?: Notes): boolean {
    const reason = this.destination.add(written, notes, this.#place);
    if (reason) this.leaveOut(line, entry, reason);
    else this.checkCount(++this.#taken);
    return !reason || reason === "repeat";
  }

  #notesOn(line: number, head: string, parts: readonly string[], cell: Cell | undefined): Notes {
    const notes: Record<NoteRole, string[]> = { clue: [], sentence: [] };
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
    return { ...clue && { clue }, ...sentence && { sentence } };
  }

  /** The columns of notes on a column of words: those after it, and for the first those before. */
  #besides(column: number): [number, NoteRole][] {
    const { roles } = this.options;
    const ownerOf = (index: number) =>
      Math.max(roles.lastIndexOf("word", index), roles.indexOf("word"));
    return roles.flatMap((role, index) =>
      (role === "clue" || role === "sentence") && ownerOf(index) === column ? [[index, role]] : []
    );
  }

  #join(line: number, parts: readonly string[]): string {
    const note = parts.filter((part) => !isFiller(part)).join("; ").replace(/\s+/g, " ");
    if (note.length <= MAX_LENGTH.note) return note;
    this.leaveOut(line, note.slice(MAX_LENGTH.note - 1), "note");
    return `${note.slice(0, MAX_LENGTH.note - 1)}…`;
  }
}
