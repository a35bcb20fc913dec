import { SHORTEST_WORD } from "../letters.ts";
import type { Difficulty } from "../settings.ts";
import type { Shape } from "./settings.ts";

/** One version of Hand. */
export interface HandSpec {
  readonly version: number;
  readonly shapes: Readonly<Record<Difficulty, Shape>>;
  /** For a word that uses the whole hand, as it was dealt. */
  readonly fullHandBonus: number;
}

export const HAND_1: HandSpec = {
  version: 1,
  shapes: {
    easy: { size: 5, shortest: SHORTEST_WORD },
    normal: { size: 7, shortest: SHORTEST_WORD },
    hard: { size: 10, shortest: 4 },
  },
  fullHandBonus: 50,
};
