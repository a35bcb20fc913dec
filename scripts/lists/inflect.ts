import { readFileSync } from "node:fs";
import type { PartOfSpeech } from "./wordnet.ts";

/** wink-lexicon's tables, since that package is 12 MB: a part of speech, a form and its base. */
const IRREGULAR = Map.groupBy(
  readFileSync(new URL("irregular_forms.txt", import.meta.url), "utf8").split("\n")
    .map((line) => line.split("\t")).filter(([, form, base]) => form !== base),
  ([part, , base]) => `${part} ${base}`,
);

const CONSONANT_THEN_Y = /[^aeiou]y$/;
const KEEPS_ITS_E = /(?:[eoy]e|^be|^(?:b|s|sw|t|wh)inge)$/;
const SHORT_ENDING = /(?:^|[^aeiou]|qu)[aeiouy][^aeiouwxy]$/;
const ONE_SYLLABLE = /^(?:s?qu|[^aeiou]*)[aeiouy][^aeiouy]$/;

function withS(base: string): string[] {
  if (/(?:[sxz]|sh)$/.test(base)) return [`${base}es`];
  if (/(?:ch|o)$/.test(base)) return [`${base}es`, `${base}s`];
  return [CONSONANT_THEN_Y.test(base) ? `${base.slice(0, -1)}ies` : `${base}s`];
}

/** `base` with an ending that starts with a vowel, by the spelling rules: RAP gives RAPPED alone. */
function withEnding(base: string, ending: "ed" | "ing" | "er" | "est"): string[] {
  const stem = base.slice(0, -1);
  if (ending === "ing") {
    if (base.endsWith("ie")) return [`${base.slice(0, -2)}ying`];
    if (KEEPS_ITS_E.test(base)) return [`${base}ing`];
  } else if (CONSONANT_THEN_Y.test(base)) return [`${stem}i${ending}`];
  if (base.endsWith("e")) return [stem + ending];
  if (!SHORT_ENDING.test(base)) return [base + ending];
  // In a longer word doubling depends on stress and country: VISITED, ADMITTED, TRAVEL(L)ED.
  const doubled = base + base.slice(-1) + ending;
  return ONE_SYLLABLE.test(base) ? [doubled] : [doubled, base + ending];
}

function regularForms(base: string, part: PartOfSpeech): string[] {
  switch (part) {
    case "noun":
      return [...withS(base), ...(base.endsWith("man") ? [`${base.slice(0, -3)}men`] : [])];
    case "verb":
      return [...withS(base), ...withEnding(base, "ed"), ...withEnding(base, "ing")];
    case "adjective":
      return [...withEnding(base, "er"), ...withEnding(base, "est")];
    case "adverb":
      return [];
  }
}

/** The forms that `base` may take. Not all are words: keep those that a list holds. */
export function inflect(base: string, part: PartOfSpeech): string[] {
  const irregular = IRREGULAR.get(`${part} ${base}`)?.map(([, form = ""]) => form) ?? [];
  return [...irregular, ...regularForms(base, part)];
}
