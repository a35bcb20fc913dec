/**
 * The word lists, edition by edition. A seed means other letters under other lists, so a released
 * edition never changes. Edition 1 is whole lists, such as `1/common.txt`. Each later one holds
 * only its changes to the one before, such as `2/common_added.txt` and `2/common_removed.txt`.
 */
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { type Files, holds } from "../files.ts";
import { fromRoot } from "../paths.ts";
import { readWordFile, wordList } from "./word_file.ts";

export const ENGLISH_DIR: string = fromRoot("data", "languages", "en");

/** How many of the commonest words are ranked, for suggesting spellings. */
export const RANKED_WORDS = 12_000;

/** What an edition holds whole, or else inherits. */
const WHOLE_FILES = ["slurs.txt", "adult.txt", "commonest.txt", "also_familiar.txt"] as const;

/** Sorted lists that nest: children in common, common and neverSuggest apart in accepted. */
export interface WordLists {
  readonly accepted: string[];
  readonly common: string[];
  readonly children: string[];
  readonly neverSuggest: string[];
}

/** Each list, made by `make` from the name that its files go by. */
function makeLists(make: (name: string, list: keyof WordLists) => string[]): WordLists {
  return {
    accepted: make("accepted", "accepted"),
    common: make("common", "common"),
    children: make("children", "children"),
    neverSuggest: make("never_suggest", "neverSuggest"),
  };
}

/** The editions in `folder`, oldest first. */
export function editionNumbers(folder = ENGLISH_DIR): number[] {
  const numbers = readdirSync(folder)
    .filter((name) => /^[1-9]\d*$/.test(name))
    .map(Number)
    .sort((a, b) => a - b);
  const gap = numbers.findIndex((number, index) => number !== index + 1);
  if (gap >= 0) throw new Error(`${folder} has edition ${numbers[gap]} but no edition ${gap + 1}`);
  return numbers;
}

/** The whole lists of one edition. Throws if its changes do not apply or its tiers do not nest. */
export function readEdition(edition: number, folder = ENGLISH_DIR): WordLists {
  const known = editionNumbers(folder);
  if (!known.includes(edition)) {
    throw new Error(`There is no edition ${edition} of the word lists, only ${known.join(", ")}`);
  }
  const own = join(folder, String(edition));
  const lists = edition === 1
    ? makeLists((name) => readWordFile(join(own, `${name}.txt`)))
    : applyChanges(readEdition(edition - 1, folder), own);
  const fault = nestingFault(lists);
  if (fault) throw new Error(`Edition ${edition} of the word lists: ${fault}`);
  return lists;
}

/** One of an edition's whole files, or that of the last edition before it that has one. */
export function readInherited(
  name: typeof WHOLE_FILES[number],
  edition: number,
  folder = ENGLISH_DIR,
): string[] {
  const path = join(folder, String(edition), name);
  if (existsSync(path)) return readWordFile(path);
  return edition > 1 ? readInherited(name, edition - 1, folder) : [];
}

/** The frequent words, commonest first, or none if the edition does not know them. */
export function readCommonest(edition: number, folder = ENGLISH_DIR): string[] | undefined {
  const words = readInherited("commonest.txt", edition, folder);
  return words.length > 0 ? words : undefined;
}

/** The common words that hints and hindsight prefer, if the edition knows which are frequent. */
export function familiarWords(
  lists: WordLists,
  edition: number,
  folder = ENGLISH_DIR,
): string[] | undefined {
  const commonest = readCommonest(edition, folder);
  if (!commonest) return undefined;
  const otherSpellings = readInherited("also_familiar.txt", edition, folder);
  const familiar = new Set([...commonest, ...otherSpellings, ...lists.children]);
  return lists.common.filter((word) => familiar.has(word));
}

function applyChanges(before: WordLists, folder: string): WordLists {
  // A misnamed file would be skipped in silence, and a released edition cannot be mended.
  const unread = new Set(readdirSync(folder).filter((file) => file.endsWith(".txt")));
  for (const whole of WHOLE_FILES) unread.delete(whole);
  const lists = makeLists((name, list) => {
    const had = new Set(before[list]);
    const read = (change: "added" | "removed"): string[] => {
      const file = `${name}_${change}.txt`;
      const path = join(folder, file);
      unread.delete(file);
      const words = existsSync(path) ? readWordFile(path) : [];
      const idle = words.find((word) => had.has(word) === (change === "added"));
      if (idle === undefined) return words;
      throw new Error(`${path}: "${idle}" is ${had.has(idle) ? "already" : "not"} in the list`);
    };
    return wordList([...had, ...read("added")], read("removed"));
  });
  for (const file of unread) {
    throw new Error(`${join(folder, file)} is not named LIST_added.txt or LIST_removed.txt`);
  }
  return lists;
}

/** Throws if writing `files` would change the edition that `folder` holds. */
export function checkUnchanged(folder: string, files: Files): void {
  for (const [name, content] of Object.entries(files)) {
    const path = join(folder, name);
    if (!existsSync(path) || holds(path, content)) continue;
    throw new Error(
      `${path} holds other words, and an edition never changes. ` +
        "Derive the next one with --edition, or delete this one if it was never released.",
    );
  }
}

/** The first way in which the tiers fail to nest, if there is one. */
export function nestingFault(lists: WordLists): string | undefined {
  const accepted = new Set(lists.accepted);
  const common = new Set(lists.common);
  const rules: [words: string[], isFaulty: (word: string) => boolean, fault: string][] = [
    [lists.common, (word) => !accepted.has(word), "common but not accepted"],
    [lists.children, (word) => !common.has(word), "a children's word but not common"],
    [lists.neverSuggest, (word) => !accepted.has(word), "never suggested but not accepted"],
    [lists.neverSuggest, (word) => common.has(word), "both common and never suggested"],
  ];
  for (const [words, isFaulty, fault] of rules) {
    const word = words.find(isFaulty);
    if (word !== undefined) return `"${word}" is ${fault}`;
  }
}
