/**
 * The project's seeded generator: a Weyl sequence through MurmurHash3's finaliser. Replays depend
 * on every number that it gives, so it never changes.
 */
export interface Random {
  state: number;
}

export const MAX_SEED = 0xffff_ffff;

const GOLDEN_RATIO = 0x9e37_79b9;

function mix(value: number): number {
  const first = Math.imul(value ^ (value >>> 16), 0x85eb_ca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2_ae35);
  return (second ^ (second >>> 16)) >>> 0;
}

/** A generator for `seed`. Each `stream` (a level, an attempt) gives an unrelated sequence. */
export function createRandom(seed: number, ...stream: readonly number[]): Random {
  return { state: stream.reduce((state, part) => mix(state + mix(part + 1)), mix(seed)) };
}

export function nextUint32(random: Random): number {
  random.state = (random.state + GOLDEN_RATIO) >>> 0;
  return mix(random.state);
}

/** A whole number from 0 to `limit - 1`. The product is exact for limits up to 2^21. */
export function nextBelow(random: Random, limit: number): number {
  return Math.floor(nextUint32(random) * limit / 2 ** 32);
}

/** A whole number from `low` to `high`, both included. */
export function nextBetween(random: Random, low: number, high: number): number {
  return low + nextBelow(random, high - low + 1);
}

export function pick<T>(random: Random, items: readonly T[]): T {
  const item = items[nextBelow(random, items.length)];
  if (item === undefined) throw new RangeError("There is nothing to pick from");
  return item;
}

/** An index into `weights`, each as likely as its whole-number weight. */
export function pickWeighted(random: Random, weights: readonly number[]): number {
  let left = nextBelow(random, weights.reduce((sum, weight) => sum + weight, 0));
  return weights.findIndex((weight) => (left -= weight) < 0);
}

export function shuffled<T>(random: Random, items: Iterable<T>): T[] {
  const result: T[] = [];
  for (const item of items) result.splice(nextBelow(random, result.length + 1), 0, item);
  return result;
}
