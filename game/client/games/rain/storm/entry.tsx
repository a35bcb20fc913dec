import type { Rain } from "../../../../rules/rain/state.ts";
import { TICKS_PER_SECOND, totalPoints } from "../../../../rules/rules.ts";
import { t } from "../../../platform/messages.ts";
import { type GameEntry, markFor } from "../../../play/game_entry.ts";
import { artTile } from "../../../play/help/tile_art.tsx";
import { RAIN_ENTRY } from "../entry.tsx";

const MINUTE = 60 * TICKS_PER_SECOND;

/** The points in a minute that make a full moon. */
const FULL_MINUTE = 1200;

export const STORM_ENTRY: GameEntry<Rain> = {
  ...RAIN_ENTRY,
  name: () => t("Storm"),
  blurb: () => t("Long words hold back the flood"),
  Art: () => (
    <>
      <path
        class="thin"
        d="M16 2l-4 9M30 0l-3 7M88 2l-4 9M4 36q7-9 14 0t14 0 14 0 14 0 14 0 14 0M11 45q7-7 14 0t14 0 14 0 14 0 14 0"
      />
      <path fill="var(--gold)" stroke="none" d="M52 0l-11 17h7l-4 14 13-19h-7l6-12z" />
      {artTile("U", 25, 20, -14)}
      {artTile("P", 71, 18, 12)}
    </>
  ),
  loadView: async () => (await import("./view.tsx")).STORM_VIEW,
  loadDemo: undefined,

  // The boost and a longer run both multiply a score, so most players are far below par.
  ladder: RAIN_ENTRY.ladder && { ...RAIN_ENTRY.ladder, rungs: [0, 1, 3, 7, 15, 35, 60, 95] },
  marksOf: ({ state: { round, clock } }) =>
    Array.from({ length: Math.ceil(clock / MINUTE) }, (_, minute) => {
      const words = round.words.filter(({ at }) => Math.floor((at - 1) / MINUTE) === minute);
      return markFor(totalPoints(words), FULL_MINUTE);
    }),
};
