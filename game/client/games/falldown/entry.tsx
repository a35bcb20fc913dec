import { wordPoints } from "../../../rules/falldown/spelling.ts";
import type { Falldown } from "../../../rules/falldown/state.ts";
import { t } from "../../platform/messages.ts";
import type { GameEntry } from "../../play/game_entry.ts";
import { SteeringKeys } from "./steering_keys.tsx";

export const FALLDOWN_ENTRY: GameEntry<Falldown> = {
  name: () => t("Falldown"),
  blurb: () => t("Drop through the gaps"),
  sameDeal: () => t("The same rows rise for you."),
  Art: () => (
    <>
      <path class="bricks" d="M14 17h38v6H14zM64 17h18v6H64zM14 37h14v6H14zM40 37h42v6H40z" />
      <path class="ball" d="M55 7h6v6h-6z" />
      <path class="trail" d="M47 9h4v4h-4zM40 10h3v3h-3z" />
    </>
  ),
  loadView: async () => (await import("./view.tsx")).FALLDOWN_VIEW,
  Options: SteeringKeys,

  scoredWord: (event) => event.type === "word-banked" ? event : undefined,
  conclude(session) {
    while (session.state.phase === "ending") session.tick();
  },
};

export const SPELLDOWN_ENTRY: GameEntry<Falldown> = {
  ...FALLDOWN_ENTRY,
  name: () => t("Spelldown"),
  blurb: () => t("Spell as you fall"),
  Art: () => (
    <>
      <path class="bricks" d="M6 35h14v6H6zM36 35h24v6H36zM76 35h14v6H76z" />
      <path class="ball" d="M45 9h6v6h-6z" />
      <path class="trail" d="M46 2h4v4h-4z" />
      <path
        class="face"
        d="M23 17h10v3h-7v9h4v-3h3v6H23zM63 17h10v15H63zm3 3v9h4v-9z"
        fill-rule="evenodd"
      />
    </>
  ),
  loadView: async () => (await import("./view.tsx")).SPELLDOWN_VIEW,
  Options: undefined,
  missedWords(event, { context: { lexicon } }) {
    // Fewer letters than this before the wrong one were not yet on their way to any one word.
    const start = event.type === "dead-end" ? event.letters.slice(0, -1) : "";
    const words = start.length >= 3 ? lexicon.common.completions(start, { limit: 51 }) : [];
    const [word] = words.filter((word) => word !== start && !lexicon.slurs.has(word))
      .sort((a, b) => a.length - b.length);
    return word ? [{ word, points: wordPoints(word, lexicon.language) }] : [];
  },
  ladder: {
    rungs: [0, 12, 22, 35, 50, 65, 80, 95],
    loadPlayer: async () =>
      (await import("../../../players/falldown/player.ts")).createFalldownPlayer,
  },
};
