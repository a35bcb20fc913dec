import type { Quiz } from "../rules.ts";
import type { Falldown } from "./state.ts";

/** The gaps lead towards a list's words, but ask for none, so none can be missed. */
export const FALLDOWN_QUIZ: Quiz<Falldown> = {
  answer: (event) =>
    event.type === "word-banked" ? { typed: event.word, accepted: true } : undefined,
};
