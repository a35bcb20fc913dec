/** Chooses Wiktionary's glosses for a derived edition, and the gloss that each spelling takes. */
import { join } from "node:path";
import { fold, type Language } from "../../../game/rules/language.ts";
import { openEngine } from "../../../wasm/mod.ts";
import type { Dictionary } from "../../../wasm/types.ts";
import { type Files, readText } from "../../files.ts";
import { matcher } from "../derived/review.ts";
import { type Ingredients, TENFOLD } from "../derived/tiers.ts";
import { readInherited } from "../editions.ts";
import { LANGUAGES_DIR } from "../languages.ts";
import { joinLines, splitWords } from "../word_file.ts";
import { DEFINITIONS_DIR, type Gloss, keyOf, namedBy, readGlosses } from "./files.ts";
import { readSenses } from "./freedict.ts";

type Sources = Pick<Ingredients, "vocabulary" | "review" | "frequency">;

/** A lemma with this many forms and an infinitive's ending is a verb, whatever else it is too. */
const MIN_VERB_FORMS = 15;
const INFINITIVE = /(?:[aei]r|re)$/;

const DERIVED = "# Derived by `deno task lists --definitions`. To mend a gloss, edit written.txt.";

/** The vocabulary knows no parts of speech: it gives the noun DEVOIR the forms of the verb. */
function formsOf({ headword, part }: Gloss, { vocabulary }: Sources): string[] {
  if (!["noun", "verb", "adjective"].includes(part)) return [headword];
  const forms = vocabulary.formsOf(headword);
  const hasGerund = forms.some((form) => /(?:ant|ndo)$/.test(form));
  const isAlsoVerb = INFINITIVE.test(headword) && forms.length >= MIN_VERB_FORMS && hasGerund;
  return isAlsoVerb && part !== "verb" ? [headword, `${headword}s`] : forms;
}

function sharedStart(a: string, b: string): number {
  const length = [...a].findIndex((letter, index) => letter !== b[index]);
  return length < 0 ? a.length : length;
}

/** The gloss that each spelling takes. `theirs` are likeliest first. */
export function assignForms(
  ours: readonly Gloss[],
  theirs: readonly Gloss[],
  sources: Sources,
): Map<string, Gloss> {
  const { review, frequency } = sources;
  const isOurs = new Set(ours);
  const pairs = [...ours, ...theirs].flatMap((gloss) =>
    [...new Set([...namedBy(gloss), ...formsOf(gloss, sources)])].map((form) => ({ form, gloss }))
  );

  function choose(form: string, glosses: readonly Gloss[]): Gloss | undefined {
    const own = glosses.find((gloss) => namedBy(gloss).includes(form));
    if (own && isOurs.has(own)) return own;
    // PORTES is doors before it is "you carry".
    const bases = glosses.filter(({ headword }) => headword !== form).sort((a, b) =>
      sharedStart(b.headword, form) - sharedStart(a.headword, form) ||
      Number(a.part === "verb") - Number(b.part === "verb") ||
      frequency(b.headword) - frequency(a.headword)
    );
    const forChildren = review.children.has(form) && bases.find((base) => isOurs.has(base));
    // Wiktionary has a rare noun for many a verb's form, such as ALLANT.
    const commonerVerb = bases.find(({ part, headword }) =>
      part === "verb" && frequency(headword) > frequency(form)
    );
    return forChildren || (own ? commonerVerb ?? own : bases[0]);
  }

  const assigned = new Map<string, Gloss>();
  for (const [form, all] of Map.groupBy(pairs, ({ form }) => form)) {
    const gloss = choose(form, all.map(({ gloss }) => gloss));
    if (gloss) assigned.set(form, gloss);
  }
  // Frequencies know no case, so the noun Sand makes "sand", of the rare verb SANDEN, look common.
  for (const [form, gloss] of assigned) {
    const noun = form.replace(/^./u, (first) => first.toUpperCase());
    const isRare = !isOurs.has(gloss) && frequency(gloss.headword) < frequency(form) - TENFOLD;
    if (noun !== form && assigned.get(noun)?.headword === noun && isRare) assigned.delete(form);
  }
  return assigned;
}

/**
 * The language's newest edition, and whether a text is free of its rude words, adult words and
 * slurs, and of the words in unfit.txt.
 */
export async function openScreen(
  language: Language,
): Promise<{ words: Dictionary; isFit(text: string): boolean }> {
  const { code, edition } = language;
  const folder = join(LANGUAGES_DIR, code);
  const words = (await openEngine()).open(Deno.readFileSync(join(folder, `${edition}/words.dawg`)));
  const clean = words.tier("clean");
  const lists = ["slurs.txt", "adult.txt"] as const;
  const listed = new Set(lists.flatMap((name) => readInherited(name, edition, folder)));
  const isUnfit = matcher(splitWords(readText(join(DEFINITIONS_DIR, code, "unfit.txt"))));
  function isRefused(word: string): boolean {
    const tiles = fold(language, word);
    return isUnfit(word) || listed.has(tiles) || (words.has(tiles) && !clean.has(tiles));
  }
  return { words, isFit: (text) => !text.match(/\p{L}+/gu)?.some(isRefused) };
}

/** forms.txt, and wiktionary.txt if there is a source for it. */
export async function deriveGlossary(ingredients: Ingredients, freedict: string): Promise<Files> {
  const { language, vocabulary, frequency } = ingredients;
  const { words, isFit } = await openScreen(language);
  const common = words.tier("common");
  const isCommon = (spelling: string) => common.has(fold(language, spelling));

  const ours = readGlosses(join(DEFINITIONS_DIR, language.code, "written.txt"));
  const written = new Set(ours.map(keyOf));
  const senses = readSenses(language.code, freedict).filter((sense) =>
    vocabulary.spellings.has(sense.headword) && !written.has(keyOf(sense))
  );
  // A word whose likeliest sense is unfit gets no other, which would mislead.
  const theirs = [...Map.groupBy(senses, keyOf).values()].flatMap(([likeliest]) =>
    likeliest && isFit(`${likeliest.headword} ${likeliest.source}`) ? likeliest : []
  );

  // Forms that nobody writes, and lemmas with no common form, would treble the files.
  const inUse = [...assignForms(ours, theirs, ingredients)].filter(([form]) =>
    (frequency(form) > 0 || isCommon(form)) && words.has(fold(language, form)) && isFit(form)
  );
  const kept = [...Map.groupBy(inUse, ([, gloss]) => gloss)]
    .map(([gloss, pairs]) => ({ gloss, forms: pairs.map(([form]) => form).sort() }))
    .filter(({ forms }) => forms.some(isCommon))
    .sort((a, b) => keyOf(a.gloss) < keyOf(b.gloss) ? -1 : 1);

  const text = (lines: readonly string[]) => joinLines([DERIVED, ...lines]);
  const borrowed = kept.filter(({ gloss }) => !written.has(keyOf(gloss)))
    .map(({ gloss }) => `${keyOf(gloss)} ${gloss.gloss}`);
  const credit = "# From Wiktionary, under CC BY-SA 3.0: see data/notices/wiktionary.txt.";
  return {
    "forms.txt": text(kept.map(({ gloss, forms }) => [keyOf(gloss), ...forms].join(" "))),
    ...(borrowed.length > 0 && { "wiktionary.txt": text([credit, ...borrowed]) }),
  };
}
