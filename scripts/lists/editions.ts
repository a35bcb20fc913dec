/**
 * The word lists, edition by edition. A seed means other letters under other lists, so a released
 * edition never changes. Edition 1 is whole lists, such as `1/common.txt`. Each later one holds
 * only its changes to the one before, such as `2/common_added.txt` and `2/common_removed.txt`.
 */
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import type { Dictionary } from "../../wasm/types.ts";
import { fromRoot } from "../paths.ts";
import { amend, readWordFile } from "./word_file.ts";

export const WORDS_DIR: string = fromRoot("data", "languages", "en");

/** How many of the commonest words are ranked, for suggesting spellings. */
export const RANKED_WORDS = 12_000;

/** What an edition holds whole, or else inherits. */
const WHOLE_FILES = ["slurs.txt", "adult.txt", "commonest.txt", "also_familiar.txt"];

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
export function editionNumbers(folder: string = WORDS_DIR): number[] {
  const numbers = readdirSync(folder)
    .filter((name) => /^[1-9]\d*$/.test(name))
    .map(Number)
    .sort((a, b) => a - b);
  const gap = numbers.findIndex((number, index) => number !== index + 1);
  if (gap >= 0) throw new Error(`${folder} has edition ${numbers[gap]} but no edition ${gap + 1}`);
  return numbers;
}

/** The whole lists of one edition. Throws if its changes do not apply or its tiers do not nest. */
export function readEdition(edition: number, folder: string = WORDS_DIR): WordLists {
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

/** An edition's file of words, or that of the last edition before it that has one. */
function readInherited(name: string, edition: number, folder: string): string[] | undefined {
  const path = join(folder, String(edition), name);
  if (existsSync(path)) return readWordFile(path);
  return edition > 1 ? readInherited(name, edition - 1, folder) : undefined;
}

export function readSlurs(edition: number, folder: string = WORDS_DIR): string[] {
  return readInherited("slurs.txt", edition, folder) ?? [];
}

/** The words that score in family mode, but are unfit to offer. */
export function readAdult(edition: number, folder: string = WORDS_DIR): string[] {
  return readInherited("adult.txt", edition, folder) ?? [];
}

/** The frequent words, commonest first. */
export function readCommonest(edition: number, folder: string = WORDS_DIR): string[] | undefined {
  return readInherited("commonest.txt", edition, folder);
}

/** The frequent words, and the other spellings of those that have two. */
export function readFrequent(edition: number, folder: string = WORDS_DIR): string[] | undefined {
  const others = readInherited("also_familiar.txt", edition, folder) ?? [];
  return readCommonest(edition, folder)?.concat(others);
}

/** What an `older` edition would show, though the `newest` finds it unfit. */
export function withdrawnWords(
  older: Dictionary,
  newest: { words: Dictionary; slurs: readonly string[]; adult: readonly string[] },
): string[] {
  const [wasClean, wasCommon] = [older.tier("clean"), older.tier("common")];
  const isClean = newest.words.tier("clean");
  return [
    ...newest.slurs,
    ...newest.words.words().filter((word) => !isClean.has(word) && wasClean.has(word)),
    ...newest.adult.filter((word) => wasCommon.has(word)),
  ];
}

/** The common words that hints and hindsight prefer, if the edition knows which are frequent. */
export function familiarWords(lists: WordLists, frequent?: string[]): string[] | undefined {
  if (!frequent) return undefined;
  const familiar = new Set([...frequent, ...lists.children]);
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
    return amend(had, read("added"), read("removed"));
  });
  for (const file of unread) {
    throw new Error(`${join(folder, file)} is not named LIST_added.txt or LIST_removed.txt`);
  }
  return lists;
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
