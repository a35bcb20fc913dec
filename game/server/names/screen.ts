/**
 * Keeps rude and hateful names off the boards. `obscenity` finds a rude word through leet and
 * look-alike letters; what stands around it decides whether it was meant. BIGDICK is a rude word and
 * an English one, but nothing that is left of Fukuda or Yamashita is a word. The library knows only
 * English, so other languages go by their word lists. `disguises.ts` has what neither sees through.
 */
import {
  DataSet,
  englishDataset,
  englishRecommendedTransformers,
  parseRawPattern,
  RegExpMatcher,
} from "obscenity";
import type { CoreDictionary } from "../../../wasm/types.ts";
import { type NameFault, nameFault, tidyName } from "../../formats/api/names.ts";
import { ApiError, MAX_NAME_LENGTH } from "../../formats/api/protocol.ts";
import { DEFAULT_LANGUAGE, LANGUAGES, withoutAccents } from "../../rules/language.ts";
import { currentEdition, type Edition } from "../../rules/lexicon.ts";
import type { Editions } from "../editions.ts";
import { hasLetterAdded, holdsRespelt, inPlainLetters, isRespelt } from "./disguises.ts";
import {
  ACCENTED_NAMES,
  HATE_CODES,
  HATE_SIGNS,
  HATE_WORDS,
  INNOCENT_NAMES,
  NEVER_INNOCENT,
  TAUNTS,
} from "./lists.ts";
import { isCommonIn, isRudeIn, withoutLeet } from "./words.ts";

const SEPARATORS = /[^\p{L}\p{N}@$!]+/u;

/** What does not part words: a joiner, or a mark that is no accent of a to z. */
const DECORATION = /\p{Cf}|(?<![\p{Script=Latin}\p{M}])\p{M}+/gu;

/** In UTF-16 units. A letter with three accents unfolds into this many. */
const MAX_UNFOLDED = 4;

/** What may be added to a rude word and leave it one. */
const PADDING = /^(|x+|z+|s|es|y|er|ers|ed|in|ing|mc|mr|ur|u|da)$/;

const dataset = new DataSet().addAll(englishDataset);
for (const word of HATE_WORDS) {
  // The matcher reads a doubled letter as one, except for these.
  const pattern = parseRawPattern(word.replace(/([^beolsg])\1+/g, "$1"));
  dataset.addPhrase((phrase) => phrase.addPattern(pattern));
}
const matcher = new RegExpMatcher({ ...dataset.build(), ...englishRecommendedTransformers });

const REFUSALS: Readonly<Record<NameFault, string>> = {
  "name-too-long": `A name can have up to ${MAX_NAME_LENGTH} characters.`,
  "name-empty": "Please type a name.",
  "name-invisible": "Please use only characters that can be seen.",
  "name-accents": "Please use fewer accents on one letter.",
  "name-offensive": "Sorry, that name can’t be shown to others. Please try another.",
};

/**
 * The name as it will be shown to players of `language`. Throws a polite `ApiError` if it cannot
 * be.
 */
export async function acceptName(
  text: string,
  editions: Editions,
  language: string = DEFAULT_LANGUAGE,
): Promise<string> {
  const name = tidyName(text);
  const fault = nameFault(name);
  if (fault) throw refusal(fault);
  const all = await Promise.all(LANGUAGES.map(({ code }) => editions(currentEdition(code))));
  const isRefused = HATE_SIGNS.test(name) || isDisguised(name, all) ||
    all.some((edition) =>
      edition.language.code === DEFAULT_LANGUAGE
        ? isOffensive(name, edition.words)
        : isOffensiveIn(edition, name, edition.language.code === language ? [] : all)
    );
  if (isRefused) throw refusal("name-offensive");
  return name;
}

function refusal(reason: NameFault): ApiError {
  const values = reason === "name-too-long" ? { max: MAX_NAME_LENGTH } : undefined;
  return new ApiError("bad-name", REFUSALS[reason], { reason, values });
}

export function isOffensive(name: string, english: CoreDictionary): boolean {
  const parts = unaccentedParts(name);
  if (HATE_CODES.test(parts.join(""))) return true;

  const isInnocent = (word: string): boolean =>
    INNOCENT_NAMES.has(word) || (english.tier("clean").has(word) && !isRudeItself(word));
  const hidesRudeWord = (word: string): boolean =>
    !isInnocent(word) && readsRude(word, english.tier("common"));
  const words = parts.map(withoutEnding);
  return words.some((word) => !isInnocent(word) && NEVER_INNOCENT.test(word)) ||
    words.some(hidesRudeWord) ||
    joinedRuns(parts).filter((run) => !INNOCENT_NAMES.has(run.join(" ")))
      .some((run) => hidesRudeWord(withoutEnding(run.join(""))));
}

/** Whether the name is a taunt, or a rude word so spelt that no language has it as a clean one. */
function isDisguised(name: string, editions: readonly Edition[]): boolean {
  const parts = unaccentedParts(name);
  const words = [...parts, ...joinedRuns(parts).map((run) => run.join(""))];
  if (words.some((word) => TAUNTS.test(withoutLeet(withoutEnding(word))))) return true;

  const isInnocent = (word: string): boolean =>
    INNOCENT_NAMES.has(word) || editions.some(({ words }) => words.tier("clean").has(word));
  const english = editions.find(({ language }) => language.code === DEFAULT_LANGUAGE);
  const isFiller = (text: string): boolean =>
    PADDING.test(text) || text.length > 2 && english !== undefined && isCommonIn(english, text);
  const suspects = [
    ...words.flatMap(withEachEnding).filter(isRespelt),
    ...parts.map(withoutEnding).filter((word) =>
      holdsRespelt(word, isFiller) || hasLetterAdded(withoutLeet(word))
    ),
  ];
  return !suspects.every(isInnocent);
}

/** A common word of one of the `others` is excused: BITE is rude only to players of French. */
function isOffensiveIn(edition: Edition, name: string, others: readonly Edition[]): boolean {
  const parts = partsOf(unfolded(name).normalize("NFC"));
  const spreadOut = parts.filter(({ length }) => length <= 2);
  const joined = [parts, spreadOut].filter(({ length }) => length > 2).map((run) => run.join(""));
  return [...parts, ...joined].map(withoutEnding).some((word) =>
    !INNOCENT_NAMES.has(word) && isRudeIn(edition, word) &&
    !others.some((other) => isCommonIn(other, word))
  );
}

/** Some words that the game may offer still make no name: COCKPIT does, but not SEX. */
function isRudeItself(word: string): boolean {
  return matcher.getAllMatches(word)
    .some(({ startIndex, endIndex }) =>
      startIndex === 0 && /^(e?s)?$/.test(word.slice(endIndex + 1))
    );
}

/** Styled letters as plain ones. A sign that stands for a whole phrase, as ﷺ does, is left out. */
function unfolded(name: string): string {
  const signs = [...name].map((sign) => sign.normalize("NFKD"));
  return inPlainLetters(signs.map((sign) => sign.length > MAX_UNFOLDED ? " " : sign).join(""));
}

function unaccentedParts(name: string): string[] {
  return partsOf(withoutAccents(unfolded(name.replace(ACCENTED_NAMES, " "))));
}

function partsOf(name: string): string[] {
  return name.replace(DECORATION, "").toLowerCase().split(SEPARATORS).filter(Boolean);
}

/** A closing number is a year or an age: Tina55 is not leet. */
function withoutEnding(word: string): string {
  return word.replace(/[\d!]+$/, "");
}

/** The word with none, some and all of its closing digits, as PEN1599 is PEN15 and a year. */
function withEachEnding(word: string): string[] {
  const { length } = withoutEnding(word);
  return Array.from(
    { length: word.length - length + 1 },
    (_, more) => word.slice(0, length + more),
  );
}

/** Every run of two or more neighbouring parts, because F.U.C.K is one word. */
function joinedRuns(all: readonly string[]): string[][] {
  // The work grows with the square of their number, and one character can unfold into several.
  const parts = all.slice(0, MAX_NAME_LENGTH);
  return parts.flatMap((_, start) =>
    parts.slice(start + 1).map((_, more) => parts.slice(start, start + more + 2))
  );
}

function readsRude(word: string, common: CoreDictionary): boolean {
  const isFiller = (text: string): boolean => {
    const letters = text.replace(/\P{L}/gu, "");
    return PADDING.test(letters) || (letters.length > 1 && common.has(letters)) ||
      matcher.hasMatch(letters);
  };
  return matcher.getAllMatches(word).some(({ startIndex, endIndex }) => {
    const last = word.charAt(endIndex);
    const rest = word.slice(endIndex + 1);
    // A pattern may be a stem (MASTURBAT), and may end in a letter that is doubled (SHITTY).
    const endings = [rest, rest.replace(new RegExp(`^[${last.replace(/\P{L}/u, "")}e]+`), "")];
    return isFiller(word.slice(0, startIndex)) && endings.some(isFiller);
  });
}
