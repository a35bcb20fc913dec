import type { Quiz } from "../rules.ts";
import type { Hand } from "./state.ts";

export const HAND_QUIZ: Quiz<Hand> = {
  question: ({ phase, attempt: { deal: { ownWord } } }) =>
    phase === "playing" && ownWord !== null ? { word: ownWord } : undefined,
  answer: (event) =>
    event.type === "scored" || event.type === "refused"
      ? { typed: event.word, accepted: event.type === "scored" }
      : undefined,
  help({ phase, hint, attempt: { deal: { ownWord } } }) {
    if (phase === "review" && ownWord !== null) return [{ kind: "shown", word: ownWord }];
    return hint?.isOwn ? [{ kind: "hinted", word: hint.word }] : [];
  },
  seat: ({ attempt }) => attempt.seat,
};
