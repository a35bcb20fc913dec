/**
 * The best way to split letters into words, by dynamic programming over the letters left.
 *
 * Equal letters are interchangeable, so what is left is a count for each distinct letter, written
 * as one mixed-radix number, its code: at most 2^15 of them for 15 letters. Each step settles only
 * the first letter left, which is either given up or used by a word, so no split is tried in two
 * orders.
 */
import { groupBy } from "../group_by.ts";
import { shortageOf, without } from "./rack.ts";

/** Numbers every selection of a hand's letters. Taking letters away subtracts their code. */
interface Codes {
  /** The code of one copy of each letter. */
  readonly weights: ReadonlyMap<string, number>;
  /** By code, a bit for each copy held. One mask inside another means "can be spelled from". */
  readonly masks: readonly number[];
}

/** A word to play, or the empty word for a letter given up. */
interface Choice {
  readonly word: string;
  readonly points: number;
  readonly code: number;
  readonly mask: number;
}

interface Plan {
  readonly points: number;
  readonly first?: Choice;
  readonly rest?: Plan;
}

const NOTHING: Plan = { points: 0 };

/**
 * The words, from `words`, that together earn most from `letters`; the highest-scoring first. Each
 * of `words` must be one that `letters` can spell, and may be used again if its letters allow.
 * Anagrams must earn the same; of several, the first listed is taken.
 */
export function bestSplit(
  letters: string,
  words: Iterable<string>,
  pointsOf: (word: string) => number,
): string[] {
  const codes = codesOf([...letters].sort());
  const choices = groupBy(choicesOf(codes, words, pointsOf), ({ mask }) => lowestBit(mask));
  const plans = new Array<Plan | undefined>(codes.masks.length);

  function planFor(code: number): Plan {
    const mask = codes.masks[code] ?? 0;
    let best = NOTHING;
    for (const first of choices.get(lowestBit(mask)) ?? []) {
      if ((first.mask & ~mask) !== 0) continue;
      const rest = plans[code - first.code] ??= planFor(code - first.code);
      const points = first.points + rest.points;
      if (points > best.points) best = { points, first, rest };
    }
    return best;
  }

  const chosen: Choice[] = [];
  let plan: Plan | undefined = planFor(codeOf(letters, codes));
  for (; plan?.first; plan = plan.rest) chosen.push(plan.first);
  return chosen.sort((a, b) => b.points - a.points).flatMap(({ word }) => word || []);
}

/** Whether some of `words` use every one of `letters`. */
export function usesUp(letters: string, words: readonly string[]): boolean {
  // A letter that one word at most can use settles the matter far sooner than the search.
  for (const letter of letters) {
    const word = words.find((word) => word.includes(letter));
    if (word === undefined) return false;
    if (word !== words.findLast((word) => word.includes(letter))) continue;
    const left = without(letters, word);
    return usesUp(left, words.filter((other) => !shortageOf(left, other)));
  }
  return bestSplit(letters, words, (word) => word.length).join("").length === letters.length;
}

function codesOf(letters: readonly string[]): Codes {
  const weights = new Map<string, number>();
  const masks = [0];
  let bit = 1;
  for (const [letter, copies] of groupBy(letters, (letter) => letter)) {
    const weight = masks.length;
    weights.set(letter, weight);
    // Each copy adds a block of codes: those of the block before, with its own bit set.
    for (const _ of copies) {
      for (const mask of masks.slice(-weight)) masks.push(mask | bit);
      bit <<= 1;
    }
  }
  return { weights, masks };
}

function codeOf(letters: string, { weights }: Codes): number {
  let code = 0;
  for (const letter of letters) code += weights.get(letter) ?? 0;
  return code;
}

function choicesOf(
  codes: Codes,
  words: Iterable<string>,
  pointsOf: (word: string) => number,
): Iterable<Choice> {
  const byCode = new Map<number, Choice>();
  const add = (word: string, code: number) => {
    if (byCode.has(code)) return;
    byCode.set(code, {
      word,
      points: word ? pointsOf(word) : 0,
      code,
      mask: codes.masks[code] ?? 0,
    });
  };
  for (const word of words) add(word, codeOf(word, codes));
  for (const weight of codes.weights.values()) add("", weight);
  return byCode.values();
}

function lowestBit(mask: number): number {
  return mask & -mask;
}
