/** One definition for each word that can have one: ours if we wrote it, else WordNet's likeliest. */
import { join } from "node:path";
import { listFiles } from "../files.ts";
import type { WordLists } from "./editions.ts";
import { DEFINITIONS_DIR, type Gloss, readGlosses } from "./glossary/files.ts";
import {
  ADULT,
  glossOf,
  isCircular,
  isPlainSense,
  likelihoodOf,
  MAX_GLOSS_LENGTH,
  shorten,
  UNFIT,
  weightOf,
} from "./glosses.ts";
import { inflect } from "./inflect.ts";
import { openSynsets, PARTS_OF_SPEECH, readSenses } from "./wordnet.ts";

export interface Meaning extends Gloss {
  /** How common the headword is in this part of speech. Ours outweigh all of WordNet's. */
  readonly weight: number;
}

const OUR_WEIGHT = 10_000;
/** The weight of a first sense that was met once in the tagged texts. */
const SEEN_IN_USE = 2;
/** Below this weight a sense gives way to a form of one of our verbs: DUG is not an udder. */
const WELL_KNOWN = 5;
const MIN_ASIDE = 30;
const PARTICIPLE = /(?:[^e]ed|ing)$/;

/** The glosses in data/definitions/en/. A word's first is its own; the others serve its forms. */
export function readOurMeanings(): Meaning[] {
  const folder = join(DEFINITIONS_DIR, "en");
  return listFiles(folder).flatMap((file) => readGlosses(join(folder, file)))
    .map((gloss) => ({ ...gloss, weight: OUR_WEIGHT }));
}

/** The likeliest fit sense of each word in each of its parts of speech, likeliest first. */
function readWordNetMeanings(lists: WordLists): Map<string, Meaning[]> {
  const senses = readSenses();
  const synsetOf = openSynsets();
  const common = new Set(lists.common);
  const rude = new Set(lists.neverSuggest);
  const isFit = (word: string, gloss: string): boolean =>
    gloss !== "" && !gloss.split(/\W+/).some((other) => rude.has(other)) &&
    !UNFIT.test(gloss) && !(common.has(word) && ADULT.test(gloss));

  const meanings = new Map<string, Meaning[]>();
  for (const headword of lists.accepted) {
    const fit = (senses.get(headword) ?? []).flatMap((sense) => {
      const synset = synsetOf(sense);
      const gloss = glossOf(headword, synset, (word) => common.has(word));
      if (!isPlainSense(headword, synset) || !isFit(headword, gloss)) return [];
      return [{ sense, gloss, likelihood: likelihoodOf(headword, sense, synset) }];
    }).sort((a, b) => b.likelihood - a.likelihood);
    if (fit.length === 0 || rude.has(headword)) continue;
    const byPart = Map.groupBy(fit, ({ sense }) => sense.part);
    meanings.set(
      headword,
      [...byPart].map(([part, inPart]) => ({
        headword,
        part,
        gloss: inPart[0]?.gloss ?? "",
        weight: Math.max(...inPart.map(({ sense }) => weightOf(sense))),
      })),
    );
  }
  return meanings;
}

/** The meaning that each inflected form takes from its likeliest base. */
function meaningsOfForms(meanings: Iterable<Meaning>): Map<string, Meaning> {
  const forms = new Map<string, Meaning>();
  for (const meaning of meanings) {
    const part = PARTS_OF_SPEECH.find((part) => part === meaning.part);
    for (const form of part ? inflect(meaning.headword, part) : []) {
      if (meaning.weight > (forms.get(form)?.weight ?? 0)) forms.set(form, meaning);
    }
  }
  return forms;
}

/** Whether a word is first of all a form of another (EYES), not a word of its own (BUILDING). */
function isMainlyForm(own: Meaning, asForm: Meaning): boolean {
  if (own.headword.endsWith("s")) return asForm.weight >= own.weight;
  // WordNet has a rare sense for many a participle: BUDDING is how yeast divides.
  const isRareParticiple = own.weight < SEEN_IN_USE && PARTICIPLE.test(own.headword);
  return isRareParticiple || asForm.weight >= own.weight * 4;
}

/** WordNet leaves out most regular adverbs and nouns of quality. */
function derivedMeaning(word: string, isAdjective: (word: string) => boolean): Meaning | undefined {
  const [, stem = "", ending] = /^(.{3,})(ly|ness)$/.exec(word) ?? [];
  const adjective = [stem.replace(/i$/, "y"), stem.replace(/(?<=[ai]b)$/, "le")].find(isAdjective);
  if (!adjective || UNFIT.test(adjective)) return undefined;
  return ending === "ly"
    ? { headword: word, part: "adverb", gloss: `in a way that is ${adjective}`, weight: 0 }
    : { headword: word, part: "noun", gloss: `the state of being ${adjective}`, weight: 0 };
}

/** A verb is often defined by its noun, "spear with a harpoon". The noun's gloss then follows. */
function withNounExplained(meaning: Meaning, noun: Meaning | undefined): Meaning {
  const { headword, gloss } = meaning;
  if (!noun || meaning.part === "noun") return meaning;
  if (!isCircular(gloss, headword) || isCircular(noun.gloss, headword)) return meaning;
  const start = `${gloss} (${headword}: `;
  const room = MAX_GLOSS_LENGTH - start.length - 1;
  return room < MIN_ASIDE
    ? meaning
    : { ...meaning, gloss: `${start}${shorten(noun.gloss, room)})` };
}

export function defineWords(lists: WordLists): Map<string, Meaning> {
  const wordNet = readWordNetMeanings(lists);
  const ours = Map.groupBy(readOurMeanings(), ({ headword }) => headword);
  for (const [word, meanings] of wordNet) {
    const noun = [...ours.get(word) ?? [], ...meanings].find(({ part }) => part === "noun");
    wordNet.set(word, meanings.map((meaning) => withNounExplained(meaning, noun)));
  }
  // WordNet's counts say which word a form belongs to, and our gloss then replaces theirs.
  const forms = meaningsOfForms([...wordNet.values()].flat());
  const ourForms = meaningsOfForms([...ours.values()].flat());
  const isAdjective = (word: string): boolean =>
    wordNet.get(word)?.some(({ part }) => part === "adjective") ?? false;

  const children = new Set(lists.children);

  function formMeaning(word: string): Meaning | undefined {
    const [theirs, mended] = [forms.get(word), ourForms.get(word)];
    if (!theirs || mended?.headword !== theirs.headword) return theirs ?? mended;
    // A verb that was written for WATERMARKED does not take WATERMARKS from the noun.
    return mended.isForFormsOnly && theirs.part === "noun" && mended.part !== "noun"
      ? theirs
      : mended;
  }

  /** WordNet's senses of participles, such as CHALLENGING, are good but too hard for a child. */
  function givesWayToOurVerb({ headword, weight }: Meaning): boolean {
    if (ourForms.get(headword)?.part !== "verb") return false;
    return PARTICIPLE.test(headword)
      ? children.has(headword) || weight < SEEN_IN_USE
      : weight < WELL_KNOWN;
  }

  function meaningOf(word: string): Meaning | undefined {
    const own = wordNet.get(word)?.[0];
    const asForm = forms.get(word);
    const standsAlone = own && !(asForm && isMainlyForm(own, asForm)) && !givesWayToOurVerb(own);
    return ours.get(word)?.find(({ isForFormsOnly }) => !isForFormsOnly) ??
      (standsAlone ? own : formMeaning(word)) ?? derivedMeaning(word, isAdjective);
  }

  const definitions = new Map<string, Meaning>();
  // Days and months do not score, but a spelling list may hold them.
  for (const word of new Set([...lists.accepted, ...ours.keys()])) {
    const meaning = meaningOf(word);
    if (meaning) definitions.set(word, meaning);
  }
  for (const word of lists.neverSuggest) {
    definitions.set(word, { headword: word, part: "slang", gloss: "a rude word", weight: 0 });
  }
  return definitions;
}
