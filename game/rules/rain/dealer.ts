import { textOf } from "../letters.ts";
import { containsRudeWord, type Lexicon } from "../lexicon.ts";
import { createRandom, nextUint32, pickWeighted, type Random, shuffled } from "../random.ts";
import { type ListWord, planListWords } from "./list_words.ts";
import type { LevelPlan } from "./levels.ts";
import { TICKS_PER_SECOND } from "../rules.ts";
import { type Drop, placeBatch, withSpecial } from "./drops.ts";
import { BATCH_TICKS } from "./spec.ts";

/** Everything that falls in one level, whatever the player does. */
export interface Sky {
  /** Batch by batch, each from left to right. */
  readonly drops: Drop[];
  readonly listWords: readonly ListWord[];
  /** Where the dealing has got to: a storm is too long to be dealt at once. A set sky has none. */
  readonly dealer?: { readonly random: Random; nextAt: number; oldest: number };
}

export interface SkyRequest {
  readonly seed: number;
  readonly lexicon: Lexicon;
  readonly plan: LevelPlan;
  /** How often this level has been played before in the run. */
  readonly attempt: number;
}

/** 1/(1+e^(k-1)) for batches of k = 1 to 15, in two-millionths. */
// deno-fmt-ignore
const BATCH_WEIGHTS: readonly number[] = [
  1000000, 537883, 238406, 94852, 35972, 13386, 4945, 1822, 671, 247, 91, 33, 12, 5, 2,
];

const MAX_DRAWS = 64;

/** A whole level of Rain is dealt at the start. */
const FIRST_TICKS = 60 * TICKS_PER_SECOND;

/** A storm's sky is made up to this many tiles, so that even the first have a word to fit. */
const MIN_STORM_SKY = 5;

export function dealSky(request: SkyRequest): Sky {
  const { seed, lexicon: { share, own }, plan, attempt } = request;
  // A sky that is dealt whole never changes, so a whole room can play under one.
  if (!share || own || plan.ticks > FIRST_TICKS) return newSky(request);
  return share(JSON.stringify([seed, plan, attempt]), () => newSky(request));
}

function newSky(request: SkyRequest): Sky {
  const { seed, lexicon, plan, attempt } = request;
  const dealer = { random: createRandom(seed, plan.level, attempt), nextAt: 0, oldest: 0 };
  const sky = { drops: [], listWords: planListWords(seed, lexicon, plan, attempt), dealer };
  dealUntil(sky, plan, FIRST_TICKS, request);
  return sky;
}

/** Deals the batches up to `clock` that have not been dealt yet. */
export function dealUntil(
  { drops, listWords, dealer }: Sky,
  plan: LevelPlan,
  clock: number,
  { seed, lexicon }: Pick<SkyRequest, "seed" | "lexicon">,
): void {
  if (!dealer) return;
  const { random } = dealer;
  for (; dealer.nextAt <= clock && dealer.nextAt < plan.ticks; dealer.nextAt += BATCH_TICKS) {
    const bornAt = dealer.nextAt;
    // Tiles that sink before the next batch do not count towards the promise.
    const upAtNextBatch = bornAt + BATCH_TICKS - plan.fallTicks;
    while ((drops[dealer.oldest]?.bornAt ?? Infinity) < upAtNextBatch) dealer.oldest++;
    const above = drops.slice(dealer.oldest);
    const listWord = listWords.findLast(({ from }) => from <= bornAt);
    const given = listWord?.batches[(bornAt - listWord.from) / BATCH_TICKS] ?? "";
    const tiles = drawBatch(random, lexicon, plan, textOf(above), given)
      .map((letter, index) => ({ id: drops.length + index, letter, bornAt }));
    const batch = placeBatch(random, lexicon, tiles, above);
    drops.push(...plan.storm ? withSpecial(seed, batch) : batch);
  }
}

/**
 * Draws a batch's letters again and again, until they and those `above` keep the plan's promise;
 * failing that, takes the draw that came closest. The `given` letters are in every draw.
 */
function drawBatch(
  random: Random,
  lexicon: Lexicon,
  plan: LevelPlan,
  above: string,
  given: string,
): string[] {
  const { promise, lettersFrom } = plan;
  const size = drawSize(random, plan, above.length);
  let best = given;
  let bestLength = -1;
  const tried = new Set<string>();
  for (let draw = 0; draw < MAX_DRAWS && bestLength < promise.length; draw++) {
    let letters = given;
    while (letters.length < size) {
      letters += lexicon[lettersFrom].sampleLetter(letters.length, nextUint32(random));
    }
    if (given) letters = shuffled(random, letters).join("");
    if (tried.has(letters) || containsRudeWord(lexicon, letters)) continue;
    tried.add(letters);
    const length = lexicon[promise.tier].longestLength(above + letters, promise.length);
    if (length <= bestLength) continue;
    if (plan.storm && !allFit(lexicon, plan, letters, above, given)) continue;
    [best, bestLength] = [letters, length];
  }
  return [...best];
}

/** Whether each of `letters` is one of the `given`, or fits a promised word with those `above`. */
function allFit(
  lexicon: Lexicon,
  { promise, shortestWord }: LevelPlan,
  letters: string,
  above: string,
  given: string,
): boolean {
  const words = lexicon[promise.tier].wordsFrom(above + letters);
  return [...letters].every((letter) =>
    given.includes(letter) ||
    words.some((word) => word.length >= shortestWord && word.includes(letter))
  );
}

function drawSize(random: Random, plan: LevelPlan, tilesAbove: number): number {
  const size = pickWeighted(random, BATCH_WEIGHTS.slice(0, plan.maxBatch)) + 1;
  const wanted = plan.storm ? MIN_STORM_SKY - tilesAbove : 0;
  return Math.max(size, wanted, tilesAbove < plan.thinSky ? 2 : 0);
}
