import { spell } from "../letters.ts";
import { containsRudeWord, type Lexicon } from "../lexicon.ts";
import { createRandom, nextUint32, pickWeighted, type Random, shuffled } from "../random.ts";
import { type Lesson, planLessons } from "./lessons.ts";
import type { LevelPlan } from "./levels.ts";
import { type Drop, placeBatch } from "./drops.ts";
import { BATCH_TICKS } from "./spec.ts";

/** Everything that falls in one level, whatever the player does. */
export interface Sky {
  /** Batch by batch, each from left to right. */
  readonly drops: readonly Drop[];
  readonly lessons: readonly Lesson[];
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

export function dealSky({ seed, lexicon, plan, attempt }: SkyRequest): Sky {
  const random = createRandom(seed, plan.level, attempt);
  const lessons = planLessons(seed, lexicon, plan, attempt);
  const drops: Drop[] = [];
  let oldest = 0;
  for (let bornAt = 0; bornAt < plan.ticks; bornAt += BATCH_TICKS) {
    // Tiles that sink before the next batch do not count towards the promise.
    const upAtNextBatch = bornAt + BATCH_TICKS - plan.fallTicks;
    while ((drops[oldest]?.bornAt ?? Infinity) < upAtNextBatch) oldest++;
    const given = lessons.map((lesson) => lesson.batches[(bornAt - lesson.from) / BATCH_TICKS]);
    const letters = drawBatch(random, lexicon, plan, spell(drops.slice(oldest)), given.join(""));
    const tiles = letters.map((letter, index) => ({ id: drops.length + index, letter, bornAt }));
    drops.push(...placeBatch(random, lexicon, tiles, drops.slice(oldest)));
  }
  return { drops, lessons };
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
    if (length > bestLength) [best, bestLength] = [letters, length];
  }
  return [...best];
}

function drawSize(random: Random, plan: LevelPlan, tilesAbove: number): number {
  const size = pickWeighted(random, BATCH_WEIGHTS.slice(0, plan.maxBatch)) + 1;
  return tilesAbove < plan.thinSky ? Math.max(2, size) : size;
}
