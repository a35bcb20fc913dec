import { starsFor } from "../../../rules/rain/levels.ts";
import { countedRounds, isLevelPassed, type Rain, roundScore } from "../../../rules/rain/state.ts";
import { t } from "../../platform/messages.ts";
import type { GameEntry } from "../../play/game_entry.ts";
import { artTile } from "../../play/help/tile_art.tsx";
import { RAIN_VIEW } from "./view.tsx";

export const RAIN_ENTRY: GameEntry<Rain> = {
  name: () => t("Rain"),
  blurb: () => t("Catch falling letters"),
  sameDeal: () => t("The same letters fall for you."),
  Art: () => (
    <>
      <path class="thin" d="M22 2v9M48 6v12M74 0v5M6 44q7-4 14 0t14 0 14 0 14 0 14 0 14 0" />
      {artTile("S", 22, 24, -8)}
      {artTile("K", 48, 31, 5)}
      {artTile("Y", 74, 17, 9)}
    </>
  ),
  // Rain comes with the page; the others are fetched when they are wanted.
  loadView: () => Promise.resolve(RAIN_VIEW),
  loadDemo: async () => (await import("./demo.tsx")).loadDemo(),

  scoredWord: (event) => event.type === "scored" ? event : undefined,
  ladder: {
    rungs: [0, 3, 6, 12, 25, 45, 70, 95],
    loadPlayer: async () => (await import("../../../players/rain/model_player.ts")).rainPlayer,
  },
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
