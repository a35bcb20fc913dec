/** Derives the English editions: the first from SCOWL, and the second from word frequencies. */
import { isUtf8 } from "node:buffer";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { daleChall } from "dale-chall";
import { withoutAccents } from "../../game/rules/language.ts";
import { type Files, listFiles } from "../files.ts";
import { ENGLISH_DIR, nestingFault, readEdition, type WordLists } from "./editions.ts";
import { inflect } from "./inflect.ts";
import { isPlainWord, joinLines, readWordFile, wordList } from "./word_file.ts";
import type { Frequencies } from "./wordfreq.ts";
import { readSenses, type Sense } from "./wordnet.ts";

/** Where Debian's `scowl` package puts its lists. */
export const SCOWL_DIR = "/usr/share/dict/scowl";

const EVERY_SPELLING = /^(?:english|american|british|british_z|(?:british_)?variant_\d)$/;
const MAIN_SPELLINGS = /^(?:english|american|british)$/;

/** On the Zipf scale: 40 uses in a billion words. AARDVARKS is just above, and BRILLIANTS below. */
const MIN_ZIPF = 1.6;
/** A form this rare is unused too if its base is 200 times as frequent, as with SAMES and HUGER. */
const RARE_FORM_ZIPF = 2.2;
const MAX_ZIPF_BELOW_BASE = 2.3;
const COMMONEST_TOKENS = 30_000;

/** The words of some model-labelled files, each of which opens by saying what it is for. */
function labelled(folder: string, ...names: readonly string[]): string[] {
  return names.flatMap((name) => readWordFile(join(ENGLISH_DIR, folder, `${name}.txt`)));
}

/**
 * The lower-case words of the spellings that `spellings` matches, accents folded. SCOWL's sizes
 * run from 10, the commonest words, to 95; `largestSize` is the last one taken.
 */
function readScowl(folder: string, spellings: RegExp, largestSize: number): string[] {
  const files = listFiles(folder).filter((file) => {
    const [, spelling = "", size] = /^(.+)-words\.(\d+)$/.exec(file) ?? [];
    return spellings.test(spelling) && Number(size) <= largestSize;
  });
  if (files.length === 0) {
    throw new Error(`No SCOWL lists in ${folder}. Install Debian's scowl, or pass --scowl FOLDER.`);
  }
  return files.map((file) => readFileSync(join(folder, file)))
    // SCOWL's own release is Latin-1, and Debian's copy is UTF-8.
    .flatMap((bytes) =>
      bytes.toString(isUtf8(bytes) ? "utf8" : "latin1").match(/^\p{Ll}+$/gmu) ?? []
    )
    // The edition was released without SMØRREBRØD.
    .filter((word) => !word.includes("ø"))
    .map(withoutAccents).filter(isPlainWord);
}

function inflectAs(base: string, senses: readonly Sense[]): string[] {
  return [...new Set(senses.map(({ part }) => part))].flatMap((part) => inflect(base, part));
}

/**
 * `base` and the forms of it that a child would know. Nearly any noun can be made a verb
 * (AUTOMOBILED), so a word with a choice is inflected only as what WordNet's tagged texts use it as.
 */
function familiarForms(base: string, senses: readonly Sense[] = []): string[] {
  const used = senses.filter(({ part, uses }) => uses > 0 || part === "noun");
  return [base, ...inflectAs(base, used.length > 0 ? used : senses)];
}

/** Edition 1, from SCOWL, the Dale–Chall list and the review files. */
export function deriveLists(scowlFolder: string): WordLists {
  const reviewed = (...names: string[]) => labelled("review", ...names);
  const added = reviewed("common_added", "children_added");
  const accepted = wordList(
    [
      ...readScowl(scowlFolder, EVERY_SPELLING, 80),
      ...added,
      ...reviewed("accepted_added", "rude"),
    ],
    reviewed("not_words", "slurs"),
  );
  const common = wordList(
    new Set([...readScowl(scowlFolder, MAIN_SPELLINGS, 35), ...added]).intersection(
      new Set(accepted),
    ),
    reviewed("common_removed", "rude"),
  );
  const senses = readSenses();
  const forms = wordList(daleChall, reviewed("children_removed"))
    .flatMap((base) => familiarForms(base, senses.get(base)));
  const children = wordList(
    new Set([...forms, ...reviewed("children_added")]).intersection(new Set(common)),
    reviewed("children_removed"),
  );
  return { accepted, common, children, neverSuggest: wordList(reviewed("rude")) };
}

export function deriveFirstEdition(scowlFolder: string): Files {
  const lists = deriveLists(scowlFolder);
  const fault = nestingFault(lists);
  if (fault) throw new Error(`The review files disagree: ${fault}`);
  return {
    "accepted.txt": joinLines(lists.accepted),
    "common.txt": joinLines(lists.common),
    "children.txt": joinLines(lists.children),
    "never_suggest.txt": joinLines(lists.neverSuggest),
  };
}

/** Those of `words` that next to nobody writes. */
export function unusedWords(words: readonly string[], frequencies: Frequencies): string[] {
  const zipfOf = (word: string): number => frequencies.get(word) ?? 0;
  const senses = readSenses();
  const dwarfed = new Set(
    words.flatMap((base) =>
      inflectAs(base, senses.get(base) ?? []).filter((form) =>
        zipfOf(base) - zipfOf(form) >= MAX_ZIPF_BELOW_BASE
      )
    ),
  );
  return words.filter((word) => zipfOf(word) < (dwarfed.has(word) ? RARE_FORM_ZIPF : MIN_ZIPF));
}

/** The files of edition 2 that are not model-labelled. */
export function deriveSecondEdition(frequencies: Frequencies): Files {
  const first = readEdition(1);
  const accepted = new Set([...first.accepted, ...labelled("2", "accepted_added")]);
  // Children say QUACKED and YUMMIEST more often than the web writes them.
  const children = wordList(first.children, labelled("2", "children_removed"));
  const file = (about: string, words: string[]): string =>
    joinLines([`# ${about}`, "# Derived from wordfreq by `deno task lists`.", ...words]);
  return {
    "common_removed.txt": file(
      "Forms that nobody uses. They still score.",
      wordList(unusedWords(first.common, frequencies), children),
    ),
    "commonest.txt": file(
      "The accepted words among the 30,000 commonest tokens, commonest first.",
      [...frequencies.keys()].slice(0, COMMONEST_TOKENS).filter((word) => accepted.has(word)),
    ),
  };
}
