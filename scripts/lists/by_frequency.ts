/** What English edition 2 takes from word frequencies. */
import { join } from "node:path";
import { readEdition, WORDS_DIR } from "./editions.ts";
import { inflect } from "./inflect.ts";
import { amend, readWordFile } from "./word_file.ts";
import type { Frequency } from "./wordfreq.ts";
import { readSenses } from "./wordnet.ts";

/** On the Zipf scale: 40 uses in a billion words. AARDVARKS is just above, and BRILLIANTS below. */
const MIN_ZIPF = 1.6;
/** A form this rare is unused too if its base is 200 times as frequent, as with SAMES and HUGER. */
const RARE_FORM_ZIPF = 2.2;
const MAX_ZIPF_BELOW_BASE = 2.3;
const COMMONEST_TOKENS = 30_000;

type Frequencies = ReadonlyMap<string, Frequency>;

/** Those of `words` that next to nobody writes. */
export function unusedWords(words: readonly string[], frequencies: Frequencies): string[] {
  const zipfOf = (word: string): number => frequencies.get(word)?.zipf ?? 0;
  const senses = readSenses();
  const dwarfed = new Set(words.flatMap((base) => {
    const parts = new Set(senses.get(base)?.map(({ part }) => part));
    return [...parts].flatMap((part) => inflect(base, part))
      .filter((form) => zipfOf(base) - zipfOf(form) >= MAX_ZIPF_BELOW_BASE);
  }));
  return words.filter((word) => zipfOf(word) < (dwarfed.has(word) ? RARE_FORM_ZIPF : MIN_ZIPF));
}

/** The files of edition 2 that are not model-labelled, by name. */
export function deriveSecondEdition(frequencies: Frequencies): Record<string, string> {
  const first = readEdition(1);
  const labelled = (name: string): string[] => readWordFile(join(WORDS_DIR, "2", `${name}.txt`));
  const accepted = new Set(amend(first.accepted, labelled("accepted_added"), []));
  // Children say QUACKED and YUMMIEST more often than the web writes them.
  const children = new Set(amend(first.children, [], labelled("children_removed")));
  const file = (about: string, words: string[]): string =>
    `# ${about}\n# Derived from wordfreq by \`deno task lists\`.\n${words.join("\n")}\n`;
  return {
    "common_removed.txt": file(
      "Forms that nobody uses. They still score.",
      unusedWords(first.common, frequencies).filter((word) => !children.has(word)),
    ),
    "commonest.txt": file(
      "The accepted words among the 30,000 commonest tokens, commonest first.",
      [...frequencies.keys()].slice(0, COMMONEST_TOKENS).filter((word) => accepted.has(word)),
    ),
  };
}
