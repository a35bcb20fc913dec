/**
 * A board's tally: the scores of its first `LAST_PLACE` entries, best first. It is one small value,
 * so a place is found without reading the entries above it.
 */
import { LAST_PLACE } from "../../formats/api/scores.ts";

export type Tally = readonly number[];

/** Each score is stored as its drop from the one before, which is mostly one digit. */
export function packTally(tally: Tally): number[] {
  return tally.map((score, index) => index === 0 ? score : (tally[index - 1] ?? 0) - score);
}

export function unpackTally(packed: readonly number[]): Tally {
  let score = 0;
  return packed.map((drop, index) => score = index === 0 ? drop : score - drop);
}

/** The score in the last place, if every place is taken. A new entry has to beat it. */
export function cutoffOf(tally: Tally): number | undefined {
  return tally[LAST_PLACE - 1];
}

export function hasRoomFor(tally: Tally, score: number): boolean {
  return score > (cutoffOf(tally) ?? -1);
}

export function withScore(tally: Tally, score: number): Tally {
  return [...tally, score].sort((a, b) => b - a).slice(0, LAST_PLACE);
}
