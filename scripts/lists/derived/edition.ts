/** An edition that is derived from a spelling list and word frequencies, and kept compiled. */
import { join } from "node:path";
import * as v from "valibot";
import { compileSpellings } from "../../../wasm/spellings.ts";
import type { Engine } from "../../../wasm/types.ts";
import type { Files } from "../../files.ts";
import { RANKED_WORDS } from "../editions.ts";
import { LANGUAGES_DIR, readLanguage } from "../languages.ts";
import { joinLines } from "../word_file.ts";
import { type Frequencies, readFrequencies } from "../wordfreq.ts";
import { GERMAN } from "./grammar/german.ts";
import { SPANISH } from "./grammar/spanish.ts";
import { readAdditions, readReview } from "./review.ts";
import { readSource, SOURCE } from "./sources.ts";
import { deriveTiers, type Ingredients } from "./tiers.ts";
import { createVocabulary, type Grammar } from "./vocabulary.ts";

const GRAMMARS: Readonly<Record<string, Grammar>> = { de: GERMAN, es: SPANISH };

/** A language's sources, as its review files amend them. */
export async function readIngredients(
  code: string,
  wordfreqFolder: string | undefined,
): Promise<Ingredients> {
  const { source, ...language } = readLanguage(code);
  const parsed = v.safeParse(SOURCE, source);
  if (!parsed.success) {
    throw new Error(`The "source" in ${code}/language.json:\n${v.summarize(parsed.issues)}`);
  }
  const { supplements, maxUnseenLength } = parsed.output;
  const folder = join(LANGUAGES_DIR, code, "review");
  const frequency = lookUpIn(readFrequencies(code, wordfreqFolder));
  const englishFrequency = lookUpIn(readFrequencies("en", wordfreqFolder));
  const vocabulary = createVocabulary({
    language,
    sources: await Promise.all([parsed.output, ...supplements].map(readSource)),
    additions: readAdditions(folder),
    grammar: GRAMMARS[code],
    isAttested: (spelling) => frequency(spelling) > englishFrequency(spelling),
  });
  const review = readReview(folder, vocabulary.formsOf);
  return { language, vocabulary, review, frequency, englishFrequency, maxUnseenLength };
}

/** The files of an edition's folder. A compiled dictionary is a twentieth of its list's size. */
export function deriveEdition(engine: Engine, ingredients: Ingredients): Files {
  const lists = deriveTiers(ingredients);
  for (const [name, words] of Object.entries(lists)) {
    console.error(`${name}: ${words.length.toLocaleString("en")} words`);
  }
  const { accepted, slurs, adult, spellings, ...tiers } = lists;
  const { alphabet, foldAccents } = ingredients.language;
  return {
    "words.dawg": engine.compile(accepted, { alphabet, foldAccents, ...tiers }).toBytes(),
    "slurs.txt": joinLines(slurs),
    "adult.txt": joinLines(adult.toSorted()),
    "commonest.txt": joinLines(tiers.common.slice(0, RANKED_WORDS)),
    ...(spellings.length > 0 && {
      "spellings.dawg": compileSpellings(engine, spellings).toBytes(),
    }),
  };
}

/** wordfreq folds case by way of capitals, so that ß is ss. */
function lookUpIn(frequencies: Frequencies): (spelling: string) => number {
  return (spelling) => frequencies.get(spelling.toUpperCase().toLowerCase()) ?? 0;
}
