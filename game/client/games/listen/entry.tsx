import { ACTIVITIES, type Listen } from "../../../rules/listen/state.ts";
import { t } from "../../platform/messages.ts";
import type { GameEntry } from "../../play/game_entry.ts";
import { artTile } from "../../play/help/tile_art.tsx";
import { activityText } from "../../play/list_words/activities.ts";

export const LISTEN_ENTRY: GameEntry<Listen> = {
  name: () => t("Listen and spell"),
  blurb: () => t("Hear a word, and build it"),
  sameDeal: () => t("You are asked the same words."),
  Art: () => (
    <>
      <path
        class="listen-art"
        d="M5 20h6l8-7v22l-8-7H5zM24 19a7 7 0 0 1 0 10M28 14a14 14 0 0 1 0 20"
      />
      {[..."OWL"].map((letter, index) => artTile(letter, 46 + index * 20, 24, 6 * index - 6))}
    </>
  ),
  loadView: async () => (await import("./view.tsx")).LISTEN_VIEW,

  // A word that was asked for was not found. The word book hears of it from the report.
  scoredWord: () => undefined,
  conclude(session) {
    const { phase, queue } = session.state;
    if (phase === "right" && queue.length === 0) session.act("next");
  },
  variantsOf: ({ activity }) => activity === "practise" ? [] : [activity],
  variantText(variant) {
    const activity = ACTIVITIES.find((known) => known === variant);
    return activity && activityText(activity);
  },
};
