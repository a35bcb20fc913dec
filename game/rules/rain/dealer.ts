import { spell, type Tile } from "../letters.ts";
import { type Lexicon, readsRude } from "../lexicon.ts";
import {
  createRandom,
  nextBetween,
  nextUint32,
  pickWeighted,
  type Random,
  shuffled,
} from "../random.ts";
import { type Lesson, planLessons } from "./lessons.ts";
import type { LevelPlan } from "./levels.ts";
import { BATCH_TICKS, COLUMNS } from "./spec.ts";

/** A tile in the sky. Ids rise with time, then from left to right: the lowest id is lowest. */
export interface Drop extends Tile {
  readonly column: number;
  /** The level's clock when the tile appears. */
  readonly bornAt: number;
}

/** Everything that falls in one level, whatever the player does. */
export interface Sky {
  /** A drop's id is its index here. */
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
    letters.forEach((letter, index) => {
      const column = pickColumn(random, index, letters.length);
      drops.push({ id: drops.length, letter, column, bornAt });
    });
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
      letters += lexicon[lettersFrom === "english" ? "accepted" : lettersFrom].sampleLetter(
        letters.length,
        nextUint32(random),
      );
    }
    if (given) letters = shuffled(random, letters).join("");
    // A batch falls side by side, so it must not happen to spell something rude.
    if (tried.has(letters) || readsRude(lexicon, letters)) continue;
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

/** Each tile of a batch has its own share of the width, so they spread and never overlap. */
function pickColumn(random: Random, index: number, size: number): number {
  const edge = (share: number) => Math.floor(share * COLUMNS / size);
  return nextBetween(random, edge(index), edge(index + 1) - 1);
}
