/** An edition that is derived from a spelling list and word frequencies, and kept compiled. */
import { join } from "node:path";
import * as v from "valibot";
import { compileSpellings } from "../../../game/formats/spellings.ts";
import type { Engine } from "../../../wasm/types.ts";
import type { Files } from "../../files.ts";
import { LANGUAGES_DIR, readLanguage } from "../languages.ts";
import { type Frequency, readFrequencies } from "../wordfreq.ts";
import { readReview } from "./review.ts";
import { readSource, SOURCE } from "./sources.ts";
import { deriveTiers } from "./tiers.ts";

/** The files of an edition's folder. A compiled dictionary is a twentieth of its list's size. */
export async function deriveEdition(
  engine: Engine,
  code: string,
  wordfreqFolder: string | undefined,
): Promise<Files> {
  const { source, ...language } = readLanguage(code);
  const parsed = v.safeParse(SOURCE, source);
  if (!parsed.success) {
    throw new Error(`The "source" in ${code}/language.json:\n${v.summarize(parsed.issues)}`);
  }
  const { accepted, slurs, spellings, ...tiers } = deriveTiers({
    language,
    review: readReview(join(LANGUAGES_DIR, code, "review")),
    frequency: lookUpIn(readFrequencies(code, wordfreqFolder)),
    englishFrequency: lookUpIn(readFrequencies("en", wordfreqFolder)),
    maxUnseenLength: parsed.output.maxUnseenLength,
    spellings: await readSource(parsed.output),
  });
  for (const [name, words] of Object.entries({ accepted, ...tiers, slurs, spellings })) {
    console.error(`${name}: ${words.length.toLocaleString("en")} words`);
  }
  const { alphabet, foldAccents } = language;
  return {
    "words.dawg": engine.compile(accepted, { alphabet, foldAccents, ...tiers }).toBytes(),
    "slurs.txt": slurs.map((slur) => `${slur}\n`).join(""),
    ...(spellings.length > 0 && {
      "spellings.dawg": compileSpellings(engine, spellings).toBytes(),
    }),
  };
}

/** wordfreq folds case by way of capitals, so that ß is ss. */
function lookUpIn(frequencies: ReadonlyMap<string, Frequency>): (spelling: string) => number {
  return (spelling) => frequencies.get(spelling.toUpperCase().toLowerCase())?.zipf ?? 0;
}
