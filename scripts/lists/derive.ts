import { daleChall } from "dale-chall";
import { join } from "node:path";
import { type WordLists, WORDS_DIR } from "./editions.ts";
import { inflect } from "./inflect.ts";
import { readScowl } from "./scowl.ts";
import { amend, readWordFile } from "./word_file.ts";
import { readSenses } from "./wordnet.ts";

const EVERY_SPELLING = /^(?:english|american|british|british_z|(?:british_)?variant_\d)$/;
const MAIN_SPELLINGS = /^(?:english|american|british)$/;

/** The words of one of the model-labelled files, each of which opens by saying what it is for. */
export function reviewed(name: string): string[] {
  return readWordFile(join(WORDS_DIR, "review", `${name}.txt`));
}

/** Each of `bases` with its forms, in the parts of speech that WordNet knows it in. */
function withForms(bases: readonly string[]): string[] {
  const senses = readSenses();
  return bases.flatMap((base) => {
    const parts = new Set(senses.get(base)?.map(({ part }) => part));
    return [base, ...[...parts].flatMap((part) => inflect(base, part))];
  });
}

/** Edition 1, from SCOWL, the Dale–Chall list and the review files. */
export function deriveLists(scowlFolder: string): WordLists {
  const neverSuggest = amend(reviewed("rude"), [], []);
  const accepted = amend(
    readScowl(scowlFolder, EVERY_SPELLING, 80),
    [...reviewed("accepted_added"), ...reviewed("common_added"), ...neverSuggest],
    [...reviewed("not_words"), ...reviewed("slurs")],
  );
  const isAccepted = new Set(accepted);

  const childrensBases = amend(daleChall, reviewed("children_added"), reviewed("children_removed"));
  const common = amend(
    readScowl(scowlFolder, MAIN_SPELLINGS, 35),
    [...reviewed("common_added"), ...reviewed("children_added")],
    [...reviewed("common_removed"), ...neverSuggest],
  ).filter((word) => isAccepted.has(word));
  const isCommon = new Set(common);

  const children = amend(withForms(childrensBases), [], reviewed("children_removed"))
    .filter((word) => isCommon.has(word));
  return { accepted, common, children, neverSuggest };
}
