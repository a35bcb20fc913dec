/** The files in a language's review/ folder, which amend its source. */
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { splitWords } from "../word_file.ts";

const NAMES = [
  "accepted_added",
  "not_words",
  "slurs",
  "rude",
  "common_added",
  "common_removed",
  "children_added",
  "children_removed",
] as const;

/** Words as they are written, and patterns such as `merd*`, with a `*` for any start or ending. */
export interface ReviewList {
  readonly words: readonly string[];
  /** Case does not matter, and accents do. */
  has(spelling: string): boolean;
}

export type Review = Readonly<Record<typeof NAMES[number], ReviewList>>;

function reviewList(entries: readonly string[]): ReviewList {
  const stray = entries.find((entry) => !/^\*?\p{L}{2,}\*?$/u.test(entry));
  if (stray !== undefined) {
    throw new Error(`"${stray}" is not a word, with or without a * at either end`);
  }
  const words = entries.filter((entry) => !entry.includes("*"));
  const forms = entries.map((entry) => entry.replaceAll("*", ".*"));
  const pattern = new RegExp(`^(?:${forms.join("|")})$`, "iu");
  return { words, has: (spelling) => forms.length > 0 && pattern.test(spelling) };
}

/** A file that is missing is empty. */
export function readReview(folder: string): Review {
  const files = existsSync(folder)
    ? readdirSync(folder).filter((file) => file.endsWith(".txt"))
    : [];
  const misnamed = files.find((file) => !NAMES.some((name) => file === `${name}.txt`));
  if (misnamed) throw new Error(`${join(folder, misnamed)} is none of ${NAMES.join(", ")}`);
  const read = (name: string): ReviewList => {
    const path = join(folder, `${name}.txt`);
    try {
      return reviewList(existsSync(path) ? splitWords(Deno.readTextFileSync(path)) : []);
    } catch (cause) {
      throw new Error(`${path}: ${cause instanceof Error ? cause.message : cause}`, { cause });
    }
  };
  return Object.fromEntries(NAMES.map((name) => [name, read(name)])) as Review;
}
