import { daleChall } from "dale-chall";
import { join } from "node:path";
import { type WordLists, WORDS_DIR } from "./editions.ts";
import { inflect } from "./inflect.ts";
import { readScowl } from "./scowl.ts";
import { amend, readWordFile } from "./word_file.ts";
import { readSenses, type Sense } from "./wordnet.ts";

const EVERY_SPELLING = /^(?:english|american|british|british_z|(?:british_)?variant_\d)$/;
const MAIN_SPELLINGS = /^(?:english|american|british)$/;

/** The words of one of the model-labelled files, each of which opens by saying what it is for. */
export function reviewed(name: string): string[] {
  return readWordFile(join(WORDS_DIR, "review", `${name}.txt`));
}

/**
 * `base` and the forms of it that a child would know. Nearly any noun can be made a verb
 * (AUTOMOBILED), so a word with a choice is inflected only as what WordNet's tagged texts use it as.
 */
function familiarForms(base: string, senses: readonly Sense[] = []): string[] {
  const used = senses.filter(({ part, uses }) => uses > 0 || part === "noun");
  const parts = new Set((used.length > 0 ? used : senses).map(({ part }) => part));
  return [base, ...[...parts].flatMap((part) => inflect(base, part))];
}

/** Edition 1, from SCOWL, the Dale–Chall list and the review files. */
export function deriveLists(scowlFolder: string): WordLists {
  const neverSuggest = amend(reviewed("rude"), [], []);
  const addedToCommon = [...reviewed("common_added"), ...reviewed("children_added")];
  const accepted = amend(
    readScowl(scowlFolder, EVERY_SPELLING, 80),
    [...reviewed("accepted_added"), ...addedToCommon, ...neverSuggest],
    [...reviewed("not_words"), ...reviewed("slurs")],
  );
  const isAccepted = new Set(accepted);

  const common = amend(
    readScowl(scowlFolder, MAIN_SPELLINGS, 35),
    addedToCommon,
    [...reviewed("common_removed"), ...neverSuggest],
  ).filter((word) => isAccepted.has(word));
  const isCommon = new Set(common);

  const senses = readSenses();
  const notForChildren = reviewed("children_removed");
  const children = amend(
    amend(daleChall, [], notForChildren).flatMap((base) => familiarForms(base, senses.get(base))),
    reviewed("children_added"),
    notForChildren,
  ).filter((word) => isCommon.has(word));

  return { accepted, common, children, neverSuggest };
}
