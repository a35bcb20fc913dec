/** How unlikely a word is to be the one meant, in the unit of a slip's cost. */
import type { Dictionary, Tier } from "../types.ts";

/** As in assembly/suggest_outlook.ts. */
const RARE = 120;

const BY_TIER: Readonly<Record<Tier, number>> = {
  children: 75,
  familiar: 83,
  common: 93,
  clean: RARE,
  accepted: RARE,
};

/** Zipf's law, flattened: people misspell rare words more often than they use them. */
const byRank = (rank: number): number => Math.round(8 + 7 * Math.log(rank + 30));

export interface Rarities {
  /** The words that are less than `RARE`. */
  readonly rated: readonly string[];
  of(word: string): number;
}

export function raritiesIn(words: Dictionary, commonest: readonly string[] = []): Rarities {
  const ranks = new Map<string, number>();
  commonest.forEach((word, rank) => ranks.set(word, rank));
  // Alone, a tier of all the words says nothing, and it may have millions.
  const widest = (["common", "familiar", "children"] as const)
    .find((name) => ranks.size > 0 || words.tier(name).size < words.size);
  const rated = widest && words.tier(widest);
  return {
    rated: rated?.words() ?? [],
    of(word) {
      const tier = rated?.tierOf(word);
      return tier ? Math.min(BY_TIER[tier], byRank(ranks.get(word) ?? Infinity)) : RARE;
    },
  };
}
