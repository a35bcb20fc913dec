/** The tiles of the sky, and where they fall. Replays name tiles by id, so places affect no score. */
import { inDecentOrder, readsRude } from "../decency.ts";
import type { Tile } from "../letters.ts";
import type { Lexicon } from "../lexicon.ts";
import { createRandom, nextBelow, nextBetween, pick, type Random, shuffled } from "../random.ts";
import { BATCH_TICKS, COLUMNS } from "./spec.ts";

/** A tile in the sky. Ids count from 0, and rise from each batch to the next. */
export interface Drop extends Tile {
  readonly column: number;
  /** The level's clock when the tile appears. */
  readonly bornAt: number;
  /** In a storm: gold doubles its word, ice holds the river still, and a blank is any letter. */
  readonly kind?: "gold" | "ice" | "blank";
}

/** The letter of a blank until it is given one. A dictionary's searches read it as any letter. */
export const BLANK = "?";

type Unplaced = Omit<Drop, "column">;

const MAX_TRIES = 50;

/** Spreads `tiles` so that nothing rude is read along them, or up or down with those `below`. */
export function placeBatch(
  random: Random,
  lexicon: Lexicon,
  tiles: readonly Unplaced[],
  below: readonly Drop[],
): Drop[] {
  let batch = spread(random, inDecentOrder(lexicon, tiles));
  // Further tries must not use up the numbers from which later letters are drawn.
  const spare = createRandom(random.state);
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    if (!batch.some((top) => stacksRude(lexicon, top, top.letter, below))) break;
    batch = spread(spare, inDecentOrder(lexicon, shuffled(spare, tiles)));
  }
  return batch;
}

/** Each tile has its own share of the width, so they spread and never overlap. */
function spread(random: Random, tiles: readonly Unplaced[]): Drop[] {
  const edge = (share: number) => Math.floor(share * COLUMNS / tiles.length);
  return tiles.map(({ id, letter, bornAt }, index) => (
    { id, letter, column: nextBetween(random, edge(index), edge(index + 1) - 1), bornAt }
  ));
}

/** Follows each stack of tiles down from `last`, with `text` read so far. A stack may lean. */
function stacksRude(lexicon: Lexicon, last: Drop, text: string, below: readonly Drop[]): boolean {
  const under = below.filter(({ bornAt, column }) =>
    bornAt === last.bornAt - BATCH_TICKS && Math.abs(column - last.column) <= 1
  );
  if (under.length > 0) {
    return under.some((tile) => stacksRude(lexicon, tile, text + tile.letter, below));
  }
  return readsRude(lexicon, text) || readsRude(lexicon, [...text].reverse().join(""));
}

/** One batch in so many has a special tile. */
const SPECIAL_EVERY = 10;
const KINDS = ["gold", "gold", "ice", "blank"] as const;
/** Levels are numbered from 1, and each has a stream of its own. */
const SPECIAL_STREAM = 0;

/** `batch`, with one tile made special if it is its turn. */
export function withSpecial(seed: number, batch: readonly Drop[]): readonly Drop[] {
  const number = (batch[0]?.bornAt ?? 0) / BATCH_TICKS;
  const stretch = Math.floor(number / SPECIAL_EVERY);
  const random = createRandom(seed, SPECIAL_STREAM, stretch);
  if (stretch === 0 || nextBelow(random, SPECIAL_EVERY) !== number % SPECIAL_EVERY) return batch;
  const [kind, chosen] = [pick(random, KINDS), pick(random, batch)];
  const letter = kind === "blank" ? BLANK : chosen.letter;
  return batch.map((tile) => tile === chosen ? { ...tile, letter, kind } : tile);
}
