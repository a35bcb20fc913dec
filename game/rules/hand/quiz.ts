import type { Quiz } from "../rules.ts";
import type { Hand } from "./state.ts";

export const HAND_QUIZ: Quiz<Hand> = {
  question: ({ phase, attempt: { deal: { ownWord } } }) =>
    phase === "playing" && ownWord !== null ? { word: ownWord } : undefined,
  answer: (event) =>
    event.type === "scored" || event.type === "refused"
      ? { typed: event.word, accepted: event.type === "scored" }
      : undefined,
  hinted: ({ hint }) => hint?.isOwn ? hint.word : undefined,
  seat: ({ attempt }) => attempt.seat,
};
