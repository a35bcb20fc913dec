import { bare, isFiller, spell } from "./entry.ts";
import { isBoilerplate, toTitle, WORD_COLUMN } from "./heading.ts";
import {
  type LeftOut,
  MOST_WORDS,
  type ReadOptions,
  type Reason,
  type Table,
  type WordList,
  WordListError,
} from "./types.ts";

const LONGEST_QUOTE = 80;
const PROGRESS_STEPS = 100;

export function tooManyWords(): WordListError {
  return new WordListError(
    "too-many-words",
    "This list has more than 3 million entries, which is the limit. Split it into smaller lists.",
  );
}

/** Gathers a list's entries, so that each ends up either taken or left out with a reason. */
export class Collector {
  readonly #words = new Set<string>();
  readonly #leftOut: LeftOut[] = [];
  #title: string | undefined;
  #reported = 0;

  constructor(private readonly options: ReadOptions, private readonly textLength: number) {}

  take(line: number, entry: string): void {
    const plain = /^[a-zA-Z]+$/.test(entry);
    if (!plain && isFiller(entry)) return;
    const spelling = spell(plain ? entry : bare(entry) || entry.trim(), this.options.longestWord);
    if ("reason" in spelling) return this.leaveOut(line, entry, spelling.reason);
    const before = this.#words.size;
    if (this.#words.add(spelling.word).size === before) this.leaveOut(line, entry, "repeat");
    if (this.#words.size > MOST_WORDS) throw tooManyWords();
  }

  leaveOut(line: number, entry: string, reason: Reason): void {
    const whole = entry.trim();
    const text = whole.length > LONGEST_QUOTE ? `${whole.slice(0, LONGEST_QUOTE)}…` : whole;
    if (this.#leftOut.push({ line, text, reason }) > MOST_WORDS) throw tooManyWords();
  }

  /** Leaves a heading out. The first that stands above all the words, and says something, is the title. */
  heading(line: number, text: string): void {
    this.leaveOut(line, text, "heading");
    const title = toTitle(text);
    if (this.#words.size > 0 || isBoilerplate(text) || WORD_COLUMN.test(title)) return;
    this.#title ??= title || undefined;
  }

  /** Notes that the text has been read as far as `position`. */
  reach(position: number): void {
    const done = position / this.textLength;
    if (done >= 1 || done < this.#reported + 1 / PROGRESS_STEPS) return;
    this.#reported = done;
    this.options.onProgress?.(done);
  }

  finish(table: Table | undefined): WordList {
    this.options.onProgress?.(1);
    return { words: [...this.#words], leftOut: this.#leftOut, title: this.#title, table };
  }
}
