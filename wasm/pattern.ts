import type { Alphabet } from "./alphabet.ts";
import { asLimit, asShortText } from "./arguments.ts";
import type { Instance } from "./instance.ts";
import { numbersOf } from "./letter_table.ts";
import { MAX_LENGTH, MAX_PATTERN_LENGTH } from "./limits.ts";
import type { PatternOptions } from "./types.ts";

/** A set in brackets, or any one character. */
const PART = /\[\^?[^[\]]*\]|./gsu;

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

function parsePart(part: string, alphabet: Alphabet): Place | "*" {
  if (part === "*") return part;
  if (part === "?") return placeOf([], true);
  if (part === "[") throw new SyntaxError("The pattern has a [ with no ] after it.");
  if (part === "]") throw new SyntaxError("The pattern has a ] with no [ before it.");
  if (!part.startsWith("[")) return placeOf([alphabet.numberOf(part)]);
  const isNegated = part.startsWith("[^");
  return placeOf(lettersInSet(part.slice(isNegated ? 2 : 1, -1), alphabet), isNegated);
}

/** `Dictionary.matching`. */
export function matching(instance: Instance, pattern: string, options?: PatternOptions): string[] {
  const { alphabet, exports: wasm } = instance;
  const checked = (name: string, text = ""): string => asShortText(text, name, MAX_PATTERN_LENGTH);
  const limit = asLimit(options);
  const folded = alphabet.fold(asShortText(pattern, "A pattern", MAX_PATTERN_LENGTH));
  const parts = (folded.match(PART) ?? []).map((part) => parsePart(part, alphabet));
  const included = numbersOf(alphabet, checked("`including`", options?.including));
  const excluded = numbersOf(alphabet, checked("`excluding`", options?.excluding));
  const places = parts.filter((part) => part !== "*").length;
  if (Math.max(places, included.length) > MAX_LENGTH) return [];

  wasm.clearPattern();
  for (const part of parts) {
    if (part === "*") wasm.addStar();
    else wasm.addPlace(part[0], part[1]);
  }
  for (const letter of included) wasm.include(letter);
  for (const letter of excluded) wasm.exclude(letter);
  wasm.listMatching(limit);
  return instance.takeFound();
}
