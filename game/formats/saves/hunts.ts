import * as v from "valibot";
import { distinct } from "../distinct.ts";
import { bytesOf, firstThatFit, listOf, type SaveFormat } from "../save.ts";

const HUNT = v.object({
  /** A language's code, a space, and a hand's letters in order. */
  hand: v.string(),
  found: v.array(v.string()),
});

export type Hunt = v.InferOutput<typeof HUNT>;

/** The words found in playing on after a hand, the latest hand first. */
export const HUNTS: SaveFormat<Hunt[]> = listOf("hunts", HUNT);

const MAX_HUNTS = 100;
const MAX_BYTES = 100_000;

export function mergeHunts(first: readonly Hunt[], second: readonly Hunt[]): Hunt[] {
  const all = [...first, ...second].slice(0, 2 * MAX_HUNTS);
  const merged = distinct(all, ({ hand }) => hand).slice(0, MAX_HUNTS).map((hunt) => ({
    ...hunt,
    found: [...new Set(all.flatMap(({ hand, found }) => hand === hunt.hand ? found : []))],
  }));
  // A save may already be over the limit, and must still open whole.
  return firstThatFit(merged, Math.max(MAX_BYTES, bytesOf(JSON.stringify(second))));
}
