import { isBoilerplate, toTitle, WORD_COLUMN } from "./heading.ts";
import { type LeftOut, MAX_WORDS, type Reason, WordListError } from "./types.ts";

const MAX_QUOTE_LENGTH = 80;
const PROGRESS_STEPS = 100;

export function tooManyWords(): WordListError {
  return new WordListError(
    "too-many-words",
    "This list has more than 3 million entries, which is the limit. Split it into smaller lists.",
  );
}

/** An entry, and whatever follows it after a dash, a colon or a bracket. */
export interface Noted {
  readonly head: string;
  readonly note: string;
}

/** Gathers a list's entries, so that each ends up either taken or left out with a reason. */
export abstract class Collector {
  readonly leftOut: LeftOut[] = [];
  title: string | undefined;
  #reported = 0;

  constructor(
    private readonly textLength: number,
    private readonly onProgress?: (done: number) => void,
  ) {}

  /** How many entries have been taken. */
  abstract get size(): number;

  abstract take(line: number, entry: string): void;

  /** In a table, `cell` says where the entry stands. */
  abstract takeWithNote(
    line: number,
    entry: Noted,
    cell?: { readonly cells: readonly string[]; readonly column: number },
  ): void;

  leaveOut(line: number, entry: string, reason: Reason): void {
    const whole = entry.trim();
    const text = whole.length > MAX_QUOTE_LENGTH ? `${whole.slice(0, MAX_QUOTE_LENGTH)}…` : whole;
    if (this.leftOut.push({ line, text, reason }) > MAX_WORDS) throw tooManyWords();
  }

  /**
   * Leaves a heading out. The first that stands above all the words, and says something, is the
   * title.
   */
  heading(line: number, text: string): void {
    this.leaveOut(line, text, "heading");
    const title = toTitle(text);
    if (this.size > 0 || isBoilerplate(text) || WORD_COLUMN.test(title)) return;
    this.title ??= title || undefined;
  }

  /** Notes that the text has been read as far as `position`. */
  reach(position: number): void {
    const done = position / this.textLength;
    if (done >= 1 || done < this.#reported + 1 / PROGRESS_STEPS) return;
    this.#reported = done;
    this.onProgress?.(done);
  }
}
