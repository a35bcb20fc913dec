import { starsFor } from "../../../rules/rain/levels.ts";
import { countedRounds, isLevelPassed, type Rain, roundScore } from "../../../rules/rain/state.ts";
import { TICKS_PER_SECOND, totalPoints } from "../../../rules/rules.ts";
import { t } from "../../platform/messages.ts";
import { type GameEntry, markFor } from "../../play/game_entry.ts";
import { artTiles } from "../../play/help/tile_art.tsx";
import { RAIN_VIEW } from "./view.tsx";

const loadPlayer = async () => (await import("../../../players/rain/model_player.ts")).rainPlayer;

export const RAIN_ENTRY: GameEntry<Rain> = {
  name: () => t("Rain"),
  blurb: () => t("Catch falling letters"),
  sameDeal: () => t("The same letters fall for you."),
  Art: () => (
    <>
      <path class="thin" d="M22 2v9M48 6v12M74 0v5M6 44q7-4 14 0t14 0 14 0 14 0 14 0 14 0" />
      {artTiles(t("SKY ##three capitals, on tiles"), [22, 24, -8], [48, 31, 5], [74, 17, 9])}
    </>
  ),
  // Rain comes with the page; the others are fetched when they are wanted.
  loadView: () => Promise.resolve(RAIN_VIEW),
  loadDemo: async () => (await import("./demo.tsx")).loadDemo(),

  scoredWord: (event) => event.type === "scored" ? event : undefined,
  ladder: { rungs: [0, 3, 6, 12, 25, 45, 70, 95], loadPlayer },
  conclude(session) {
    const { state } = session;
    const hasNext = isLevelPassed(state) && state.round.plan.level < state.round.plan.levels;
    if (state.phase === "scoreboard" && !hasNext) session.act("continue");
  },
  marksOf: ({ state }) =>
    countedRounds(state).map((round) => starsFor(roundScore(round), round.plan.target)),
  variantsOf: ({ calm }) => calm ? ["calm"] : [],
  variantText: (variant) => variant === "calm" ? t("Calm") : undefined,
};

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
      {artTiles(t("UP ##two capitals, on tiles"), [25, 20, -14], [71, 18, 12])}
    </>
  ),
  loadView: async () => (await import("./storm/view.tsx")).STORM_VIEW,
  loadDemo: undefined,

  // The boost and a longer run both multiply a score, so most players are far below par.
  ladder: { rungs: [0, 1, 3, 7, 15, 35, 60, 95], loadPlayer },
  marksOf: ({ state: { round, clock } }) =>
    Array.from({ length: Math.ceil(clock / MINUTE) }, (_, minute) => {
      const words = round.words.filter(({ at }) => Math.floor((at - 1) / MINUTE) === minute);
      return markFor(totalPoints(words), FULL_MINUTE);
    }),
};
