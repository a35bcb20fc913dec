import type { Deal } from "../../../rules/hand/deal.ts";
import { bestPlay } from "../../../rules/hand/offers.ts";
import { scored } from "../../../rules/hand/score.ts";
import { RANKED_HANDS } from "../../../rules/hand/settings.ts";
import { type Attempt, firstAttempts, type Hand } from "../../../rules/hand/state.ts";
import type { Lexicon } from "../../../rules/lexicon.ts";
import { totalPoints } from "../../../rules/rules.ts";
import { t } from "../../platform/messages.ts";
import { type GameEntry, markFor } from "../../play/game_entry.ts";
import { artTiles } from "../../play/help/tile_art.tsx";

export const HAND_ENTRY: GameEntry<Hand> = {
  name: () => t("Hand ##the game"),
  blurb: () => t("Tiles, with no clock"),
  sameDeal: () => t("You are dealt the same hands."),
  Art: () => (
    <>
      <rect class="wood" x="4" y="27" width="88" height="13" rx="3" />
      {artTiles(t("WORD ##four capitals, on tiles"), [18, 23], [38, 23], [58, 23], [78, 23])}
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
  marksOf: ({ state, context }) => firstAttempts(state).map((one) => markOf(one, context.lexicon)),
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

/** Marks are asked for after every move, and the search for a hand's best is slow. */
const bestOf = new WeakMap<Deal, number>();

/** The full moon is the most that common words can score. */
function markOf({ words, deal }: Attempt, lexicon: Lexicon): number {
  if (words.length === 0) return 0;
  const best = bestOf.get(deal) ?? totalPoints(bestPlay(lexicon, deal, "common"));
  bestOf.set(deal, best);
  return markFor(totalPoints(words), best);
}
