import { scored } from "../../../rules/hand/score.ts";
import { RANKED_HANDS } from "../../../rules/hand/settings.ts";
import { type Attempt, firstAttempts, type Hand } from "../../../rules/hand/state.ts";
import { t } from "../../platform/messages.ts";
import type { GameEntry } from "../../play/game_entry.ts";
import { artTile } from "../../play/help/tile_art.tsx";

export const HAND_ENTRY: GameEntry<Hand> = {
  name: () => t("Hand ##the game"),
  blurb: () => t("Tiles, with no clock"),
  sameDeal: () => t("You are dealt the same hands."),
  Art: () => (
    <>
      <rect class="wood" x="4" y="27" width="88" height="13" rx="3" />
      {[..."WORD"].map((letter, index) => artTile(letter, 18 + index * 20, 23))}
    </>
  ),
  loadView: async () => (await import("./view.tsx")).HAND_VIEW,

  scoredWord: (event) => event.type === "scored" ? { ...event, ...event.sum } : undefined,
  missedWords(event, { state: { attempt: { deal, words } }, context: { lexicon, settings } }) {
    // Copying out a word that a hint has given is not knowing it.
    if (event.type === "hinted" && event.hint.step === "word") {
      return [scored(event.hint.word, deal)];
    }
    // Practising words must not add others to the pile.
    if (settings.ownWords.length > 0) return [];
    const best = event.type === "finished" && lexicon.common.longestFrom(deal.letters);
    const isLonger = best && words.every(({ word }) => word.length < best.length);
    const isShown = isLonger && best.length >= deal.shortest && !lexicon.slurs.has(best);
    return isShown ? [scored(best, deal)] : [];
  },
  ladder: {
    rungs: [0, 15, 25, 35, 50, 65, 80, 95],
    loadPlayer: async () => (await import("../../../players/hand/player.ts")).createHandPlayer,
  },
  conclude(session) {
    const { state: { phase, attempt }, setup: { settings } } = session;
    if (phase === "review" && attempt.hand + 1 === settings.hands) session.act("end");
  },
  marksOf: ({ state }) => firstAttempts(state).map(markOf),
  variantsOf: ({ opponent, custom, letters, hands }) => [
    ...opponent === "friend" ? ["two players"] : [],
    ...custom || letters ? ["custom"] : [],
    ...custom ? [`${custom.size} tiles`] : [],
    ...hands === RANKED_HANDS ? [] : [hands === 1 ? "1 hand" : `${hands} hands`],
  ],
  variantText(variant) {
    const count = parseInt(variant);
    if (variant === "two players") return t("Two players");
    if (variant === "custom") return t("Custom");
    if (variant.endsWith("tiles")) return t("{count, number} tiles", { count });
    if (count) return t("{count, plural, one {# hand} other {# hands}}", { count });
  },
  isShared: ({ opponent }) => opponent === "friend",
};

/** 1 for a word, 2 for using every letter, 3 for doing so in one word. */
function markOf({ words, deal }: Attempt): number {
  const isUsedUp = words.map(({ word }) => word).join("").length === deal.letters.length;
  if (!isUsedUp) return Math.min(1, words.length);
  return words.length === 1 ? 3 : 2;
}
