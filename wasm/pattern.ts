import type { Alphabet } from "./alphabet.ts";
import { asShortText } from "./arguments.ts";
import type { Instance } from "./instance.ts";
import { letterTable, numbersOf } from "./letter_table.ts";
import { MAX_LENGTH, MAX_PATTERN_LENGTH } from "./limits.ts";
import type { PatternOptions } from "./types.ts";

/** A set in brackets, or any one character. */
const PART = /\[\^?[^[\]]*\]|./suy;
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

/** The letters that stand in `pattern` as themselves, outside any set. */
export function plainLetters(pattern: string, alphabet: Alphabet): string {
  return alphabet.fold(asPattern(pattern)).replace(/\[.*?\]|[?*]/gs, "");
}

/** What comes before the star, if `pattern` is only a prefix and a star. */
export function prefixIn(pattern: string): string | undefined {
  return /^[^?*[\]]*\*$/.test(asPattern(pattern)) ? pattern.slice(0, -1) : undefined;
}

/** Makes the function that sets the module's pattern. It returns false if no word can fit. */
export function patternSetter(
  { alphabet, exports: wasm }: Instance,
): (pattern: string, options?: PatternOptions) => boolean {
  const table = letterTable(alphabet);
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
    const included = numbersOf(alphabet, asPattern(including, "`including`"));
    const excluded = numbersOf(alphabet, asPattern(excluding, "`excluding`"));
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

export function hasCounts(options: PatternOptions | undefined): options is PatternOptions {
  return options?.including !== undefined || options?.excluding !== undefined;
}
