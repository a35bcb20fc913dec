/** The sky that both pages of the stress benchmark draw. No part of this folder is in the game. */
import { ENGLISH } from "../../rules/language.ts";
import type { Drop } from "../../rules/rain/drops.ts";
import { BATCH_TICKS, COLUMNS } from "../../rules/rain/spec.ts";

const TILES = 200;

export const CROWD: readonly Drop[] = Array.from({ length: TILES }, (_, id) => ({
  id,
  letter: ENGLISH.alphabet.charAt(id % ENGLISH.alphabet.length),
  column: id % COLUMNS,
  bornAt: Math.floor(id / COLUMNS) * BATCH_TICKS,
}));

/** The clock at which every tile is in sight. They stay so for `BATCH_TICKS` more. */
export const CROWDED_AT = Math.ceil(TILES / COLUMNS) * BATCH_TICKS;
