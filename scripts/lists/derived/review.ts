/** The files in a language's review/ folder, which amend its sources. */
import { join } from "node:path";
import { listFiles, readText } from "../../files.ts";
import { splitWords } from "../word_file.ts";
import type { Addition, Vocabulary } from "./vocabulary.ts";

/** Each word in these stands for all its forms. */
const OF_LEMMAS = ["slurs", "rude", "adult", "children"] as const;
const OF_FORMS = ["not_words", "common_added", "common_removed"] as const;
const ADDITIONS = "accepted_added";
const NAMES = [ADDITIONS, ...OF_LEMMAS, ...OF_FORMS];

/** A word with a `*` for any start or ending. `=` means that form alone, and `!` all but that. */
const ENTRY = /^[=!]?\*?\p{L}{2,}\*?$/u;

export interface ReviewList {
  /** The entries that are whole words. */
  readonly words: readonly string[];
  /** Case does not matter, and accents do. */
  has(spelling: string): boolean;
}

export type Review = Readonly<
  Record<typeof OF_LEMMAS[number] | typeof OF_FORMS[number], ReviewList>
>;

type FormsOf = Vocabulary["formsOf"];

/** Whether a spelling is one of `entries`, in which `*` is any run of letters. */
export function matcher(entries: readonly string[]): (spelling: string) => boolean {
  const words = new Set(entries.map((entry) => entry.toLowerCase()));
  const patterns = entries.filter((entry) => entry.includes("*"));
  const pattern = new RegExp(`^(?:${patterns.join("|").replaceAll("*", ".*")})$`, "iu");
  return (spelling) => words.has(spelling.toLowerCase()) || pattern.test(spelling);
}

function reviewList(entries: readonly string[], formsOf: FormsOf): ReviewList {
  const marked = (mark: string) => entries.flatMap((e) => e.startsWith(mark) ? e.slice(1) : []);
  const plain = entries.filter((entry) => !/^[=!]/.test(entry));
  const isListed = matcher([...plain.flatMap(formsOf), ...marked("=")]);
  const isExcepted = matcher(marked("!"));
  return {
    words: [...plain, ...marked("=")].filter((entry) => !entry.includes("*")),
    has: (spelling) => isListed(spelling) && !isExcepted(spelling),
  };
}

export function readReview(folder: string, formsOf: FormsOf): Review {
  const misnamed = listFiles(folder)
    .find((file) => file.endsWith(".txt") && !NAMES.some((name) => file === `${name}.txt`));
  if (misnamed) throw new Error(`${join(folder, misnamed)} is none of ${NAMES.join(", ")}`);
  const read = (name: string, expand: FormsOf): [string, ReviewList] => {
    const path = join(folder, `${name}.txt`);
    const entries = splitWords(readText(path));
    const stray = entries.find((entry) => !ENTRY.test(entry));
    if (stray === undefined) return [name, reviewList(entries, expand)];
    throw new Error(`${path}: "${stray}" is not a word or a pattern`);
  };
  return Object.fromEntries([
    ...OF_LEMMAS.map((name) => read(name, formsOf)),
    ...OF_FORMS.map((name) => read(name, (word) => [word])),
  ]) as Review;
}

/** The words after `casa:` inflect like CASA, up to the next model or empty line. */
export function readAdditions(folder: string): Addition[] {
  const path = join(folder, `${ADDITIONS}.txt`);
  return readText(path).split(/\n\s*\n/).flatMap((paragraph) => {
    let model: string | undefined;
    return splitWords(paragraph).flatMap((entry) => {
      if (!/^\p{L}+:?$/u.test(entry)) throw new Error(`${path}: "${entry}" is not a word`);
      if (!entry.endsWith(":")) return { lemma: entry, model };
      model = entry.slice(0, -1);
      return [];
    });
  });
}
