// Patterns, and the searches that may take one: anagrams and racks.

import type { Alphabet } from "./alphabet.ts";
import { asLimit, asMaxLength, asMinLength, asShortText, asText } from "./arguments.ts";
import type { Instance } from "./instance.ts";
import { MAX_LENGTH, MAX_PATTERN_LENGTH } from "./limits.ts";
import { fillRack } from "./racks.ts";
import type { CoreDictionary, Dictionary, PatternOptions, RackOptions } from "./types.ts";

/** A set in brackets, or any one character. */
const PART = /\[\^?[^[\]]*\]|./suy;
const PREFIX_AND_STAR = /^[^?*[\]]*\*$/;
const [STAR, QUESTION_MARK] = [42, 63];

/** A set of letters in two halves: bit L for letter L. */
type Place = [low: number, high: number];

function placeOf(letters: readonly number[], isNegated = false): Place {
  const place: Place = [0, 0];
  for (const letter of letters) place[letter < 32 ? 0 : 1] |= 1 << letter;
  return isNegated ? [~place[0], ~place[1]] : place;
}

/** The letters in the inside of a set. Unless the hyphen is a letter, `a-e` is a range. */
function lettersInSet(inside: string, { numberOf }: Alphabet): number[] {
  if (inside === "") throw new SyntaxError("The pattern has an empty set.");
  const parts = inside.match(numberOf("-") === 0 ? /.(?:-.)?/gsu : /./gsu) ?? [];
  return parts.flatMap((part) => {
    const [first = 0, , last = first] = Array.from(part, numberOf);
    if (last < first || (first === 0 && last > 0)) {
      throw new SyntaxError(`The pattern's range ${part} does not follow the alphabet.`);
    }
    return Array.from({ length: last - first + 1 }, (_, index) => first + index);
  });
}

function parsePlace(part: string, alphabet: Alphabet): Place {
  if (part === "[") throw new SyntaxError("The pattern has a [ with no ] after it.");
  if (part === "]") throw new SyntaxError("The pattern has a ] with no [ before it.");
  if (!part.startsWith("[")) return placeOf([alphabet.numberOf(part)]);
  const isNegated = part.startsWith("[^");
  return placeOf(lettersInSet(part.slice(isNegated ? 2 : 1, -1), alphabet), isNegated);
}

function asPattern(text: string, name = "A pattern"): string {
  return asShortText(text, name, MAX_PATTERN_LENGTH);
}

/** Makes the function that sets the module's pattern. It returns false if no word can fit. */
function patternSetter(
  { alphabet, exports: wasm }: Instance,
): (pattern: string, options?: PatternOptions) => boolean {
  const table = alphabet.table();
  const { addPlace, addStar, clearPattern } = wasm;

  /** Returns how many places there are. Most patterns are read without being folded. */
  function setPlaces(pattern: string, isFolded: boolean): number {
    let places = 0;
    clearPattern();
    for (let at = 0; at < pattern.length; at++) {
      const code = pattern.charCodeAt(at);
      if (code === STAR) {
        if (places <= MAX_LENGTH) addStar();
        continue;
      }
      const letter = table[code];
      let low = -1, high = -1;
      if (letter) {
        low = letter < 32 ? 1 << letter : 0;
        high = letter < 32 ? 0 : 1 << letter;
      } else if (code !== QUESTION_MARK) {
        if (!isFolded) return setPlaces(alphabet.fold(pattern), true);
        PART.lastIndex = at;
        [low, high] = parsePlace(PART.exec(pattern)?.[0] ?? "", alphabet);
        at = PART.lastIndex - 1;
      }
      if (++places <= MAX_LENGTH) addPlace(low, high);
    }
    return places;
  }

  function setCounts({ including = "", excluding = "" }: PatternOptions): boolean {
    const included = alphabet.numbersOf(asPattern(including, "`including`"));
    const excluded = alphabet.numbersOf(asPattern(excluding, "`excluding`"));
    if (included.length > MAX_LENGTH || included.includes(0)) return false;
    for (const letter of included) wasm.include(letter);
    for (const letter of excluded) wasm.exclude(letter);
    return true;
  }

  return (pattern, options) => {
    const places = setPlaces(asPattern(pattern), false);
    return (!hasCounts(options) || setCounts(options)) && places <= MAX_LENGTH;
  };
}

function hasCounts(options: PatternOptions | undefined): options is PatternOptions {
  return options?.including !== undefined || options?.excluding !== undefined;
}

type Searches = Pick<Dictionary, "anagrams" | "matching" | "countMatching" | "wordsFrom" | "plays">;

export function patternSearches(
  instance: Instance,
  core: Pick<CoreDictionary, "completions" | "wordsFrom">,
): Searches {
  const { alphabet, exports: wasm } = instance;
  const { countMatching, listAnagrams, listMatching } = wasm;
  const setPattern = patternSetter(instance);
  const lettersIn = (text: string): string[] => [...alphabet.fold(text)].filter(alphabet.numberOf);

  function matching(pattern: string, options?: PatternOptions): string[] {
    const isPrefix = !hasCounts(options) && PREFIX_AND_STAR.test(asPattern(pattern));
    if (isPrefix) return core.completions(pattern.slice(0, -1), options);
    const limit = asLimit(options);
    if (setPattern(pattern, options)) listMatching(limit);
    return instance.takeFound();
  }

  /** The rack, and the letters that stand in the pattern as themselves, outside any set. */
  function tilesOf(letters: string, pattern = ""): string {
    const onBoard = alphabet.fold(asPattern(pattern)).replace(/\[.*?\]|[?*]/gs, "");
    return `${asText(letters)} ${onBoard}`;
  }

  function wordsFrom(letters: string, options?: RackOptions): string[] {
    if (options?.pattern === undefined) return core.wordsFrom(letters, options);
    const bounds = [asMinLength(options), asMaxLength(options), asLimit(options)] as const;
    fillRack(instance, tilesOf(letters, options.pattern));
    if (setPattern(options.pattern)) wasm.listMatchingFrom(...bounds);
    return instance.takeFound();
  }

  return {
    matching,
    countMatching: (pattern, options) => setPattern(pattern, options) ? countMatching() : 0,
    anagrams(letters, options) {
      const limit = asLimit(options);
      const length = fillRack(instance, letters);
      if (length > MAX_LENGTH) return [];
      if (listAnagrams(length, limit)) return instance.takeFound();
      return matching("?".repeat(length), { including: lettersIn(letters).join(""), limit });
    },
    wordsFrom,
    plays(letters, options) {
      const words = wordsFrom(letters, options);
      const counts = new Map<string, number>();
      for (const tile of lettersIn(tilesOf(letters, options?.pattern))) {
        counts.set(tile, (counts.get(tile) ?? 0) + 1);
      }
      return words.map((word) => ({ word, blanks: lettersBeyond(word, counts) }));
    },
  };
}

/** The letters of `word` for which `counts` has no tile left. */
function lettersBeyond(word: string, counts: ReadonlyMap<string, number>): string {
  const letters = [...word];
  let beyond = "";
  letters.forEach((letter, index) => {
    let uses = 0;
    for (let at = 0; at <= index; at++) if (letters[at] === letter) uses++;
    if (uses > (counts.get(letter) ?? 0)) beyond += letter;
  });
  return beyond;
}
