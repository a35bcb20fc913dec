/**
 * The best way to split letters into words, by dynamic programming over the letters left.
 *
 * Equal letters are interchangeable, so what is left is a count for each distinct letter, written
 * as one mixed-radix number: at most 2^15 of them for 15 letters. Each step settles only the first
 * letter left, which is either given up or used by a word, so no split is tried in two orders.
 */

/** One distinct letter of the hand. */
interface Slot {
  readonly letter: string;
  readonly count: number;
  /** What one copy adds to the mixed-radix number. */
  readonly weight: number;
  /** Where its bits start in a mask, which has a bit for each copy. */
  readonly shift: number;
  /** The words whose first slot this is. */
  readonly choices: Choice[];
}

interface Choice {
  readonly word: string;
  readonly points: number;
  /** Its letters, as a mixed-radix number and as a mask. */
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
  const slots = slotsOf(letters);
  addChoices(slots, words, pointsOf);
  const plans = new Map<number, Plan>();

  function planFor(code: number): Plan {
    const known = plans.get(code);
    if (known) return known;
    const slot = slots.find((slot) => countIn(code, slot) > 0);
    if (!slot) return NOTHING;

    const mask = maskOf(code, slots);
    let best = planFor(code - slot.weight);
    for (const first of slot.choices) {
      if ((first.mask & ~mask) !== 0) continue;
      const rest = planFor(code - first.code);
      const points = first.points + rest.points;
      if (points > best.points) best = { points, first, rest };
    }
    plans.set(code, best);
    return best;
  }

  const chosen: Choice[] = [];
  let plan: Plan | undefined = planFor(codeOf(letters, slots));
  for (; plan?.first; plan = plan.rest) chosen.push(plan.first);
  return chosen.sort((a, b) => b.points - a.points).map(({ word }) => word);
}

/** Whether some of `words` use every one of `letters`. */
export function usesUp(letters: string, words: Iterable<string>): boolean {
  return bestSplit(letters, words, (word) => word.length).join("").length === letters.length;
}

function slotsOf(letters: string): Slot[] {
  let weight = 1;
  let shift = 0;
  return [...new Set(letters)].sort().map((letter) => {
    const count = letters.split(letter).length - 1;
    const slot = { letter, count, weight, shift, choices: [] };
    weight *= count + 1;
    shift += count;
    return slot;
  });
}

function addChoices(
  slots: readonly Slot[],
  words: Iterable<string>,
  pointsOf: (word: string) => number,
): void {
  const seen = new Set<number>();
  for (const word of words) {
    const code = codeOf(word, slots);
    if (seen.has(code)) continue;
    seen.add(code);
    const choice = { word, points: pointsOf(word), code, mask: maskOf(code, slots) };
    slots.find((slot) => countIn(code, slot) > 0)?.choices.push(choice);
  }
}

function codeOf(letters: string, slots: readonly Slot[]): number {
  let code = 0;
  for (const letter of letters) code += slots.find((slot) => slot.letter === letter)?.weight ?? 0;
  return code;
}

function countIn(code: number, { weight, count }: Slot): number {
  return Math.floor(code / weight) % (count + 1);
}

/** Copies fill a slot's bits from the lowest, so one mask inside another means "can be spelled". */
function maskOf(code: number, slots: readonly Slot[]): number {
  let mask = 0;
  for (const slot of slots) mask |= ((1 << countIn(code, slot)) - 1) << slot.shift;
  return mask;
}
