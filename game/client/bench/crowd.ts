/** The sky that both pages of the stress benchmark draw. No part of this folder is in the game. */
import { ALPHABET } from "../../rules/letters.ts";
import type { Drop } from "../../rules/rain/drops.ts";
import { BATCH_TICKS, COLUMNS } from "../../rules/rain/spec.ts";

const TILES = 200;

export const CROWD: readonly Drop[] = Array.from({ length: TILES }, (_, id) => ({
  id,
  letter: ALPHABET.charAt(id % ALPHABET.length),
  column: id % COLUMNS,
  bornAt: Math.floor(id / COLUMNS) * BATCH_TICKS,
}));

/** The clock at which every tile is in sight. They stay so for `BATCH_TICKS` more. */
export const CROWDED_AT = Math.ceil(TILES / COLUMNS) * BATCH_TICKS;
