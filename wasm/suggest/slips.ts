/**
 * How people misspell. A slip writes some letters in place of others, at a cost in tenths of a
 * natural logarithm: one that costs 23 more is ten times less likely.
 */
import { createAlphabet } from "../alphabet.ts";

// No alphabet may have these three characters.
/** Stands before a word's first letter. */
export const START = "^";
/** Stands after a word's last letter. */
export const END = "]";
/** Stands for a typed character that is no letter. */
export const STRAY = "?";

/** The most characters on either side of a slip, counting `START` and `END`. */
export const MAX_SLIP_LENGTH = 4;

/** What a slip costs more at a word's first letter, unless it is listed for the start. */
export const FIRST_LETTER_COST = 15;

export type Slip = readonly [meant: string, typed: string, cost: number];

/** Costs by what was typed, and then by what was meant. */
export type Slips = Map<string, Map<string, number>>;

/**
 * Slips by their cost, parted by spaces. `ph,gh>f` is f typed for ph or gh, and `o,au,eau` is any of
 * those for another. A side may be empty, and both may start with `^` or end with `$`.
 */
export type SlipTable = Readonly<Record<number, string>>;

const COSTS = {
  // Under 8, so that the search does not take a missing accent for a dead end.
  accent: 3,
  undouble: 30,
  stray: 30,
  double: 45,
  swap: 45,
  omit: 50,
  nextKey: 65,
  add: 75,
  change: 80,
};

export function readTable(table: SlipTable): Slip[] {
  return Object.entries(table).flatMap(([cost, entries]) =>
    entries.replaceAll("$", END).trim().split(/\s+/).flatMap((entry) => {
      const [meant = [], typed = meant] = entry.split(">").map((side) => side.split(","));
      return meant.flatMap((from) => typed.map((to): Slip => [from, to, Number(cost)]));
    })
  );
}

/** Hitting the key beside the right one. `rows` are those of a keyboard, parted by spaces. */
export function keySlips(rows: string): Slip[] {
  return [...rows.matchAll(/(\S)(?=(\S))/gu)].flatMap(([, left = "", right = ""]): Slip[] => [
    [left, right, COSTS.nextKey],
    [right, left, COSTS.nextKey],
  ]);
}

/** The slips that anyone may make in any alphabet. */
function typingSlips(letters: readonly string[]): Slip[] {
  const latin = createAlphabet({ foldAccents: true });
  const plain = letters.map((letter) => latin.fold(letter.normalize("NFD").replace(/\p{M}/gu, "")));
  const slips: Slip[] = [["", STRAY, COSTS.stray]];
  letters.forEach((letter, index) => {
    slips.push(
      [letter, "", COSTS.omit],
      ["", letter, COSTS.add],
      [letter, STRAY, COSTS.omit],
      [letter, letter + letter, COSTS.double],
      [letter + letter, letter, COSTS.undouble],
    );
    letters.forEach((other, otherIndex) => {
      slips.push([letter, other, COSTS.change], [letter + other, other + letter, COSTS.swap]);
      if (plain[index] !== plain[otherIndex]) return;
      slips.push([letter, other, COSTS.accent], [START + letter, START + other, COSTS.accent]);
    });
  });
  return slips;
}

/** The slips of typing, and the `habits` that keep to `letters`. Of two costs, the lower holds. */
export function slipsFor(letters: readonly string[], habits: readonly Slip[]): Slips {
  const known = new Set([...letters, START, END]);
  const fits = ([meant, typed]: Slip) => [...meant + typed].every((one) => known.has(one));
  const slips: Slips = new Map();
  for (const [meant, typed, cost] of typingSlips(letters).concat(habits.filter(fits))) {
    if (meant === typed) continue;
    const costs = slips.get(typed) ?? new Map<string, number>();
    slips.set(typed, costs.set(meant, Math.min(cost, costs.get(meant) ?? cost)));
  }
  return slips;
}
