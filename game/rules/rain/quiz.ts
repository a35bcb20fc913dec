import type { Quiz } from "../rules.ts";
import { CLUE_LEAD_TICKS, type Lesson } from "./lessons.ts";
import type { Rain, RainState } from "./state.ts";

/** The lesson whose clue is up. */
export function lessonNow({ phase, round, clock }: RainState): Lesson | undefined {
  if (phase !== "playing" && phase !== "calm") return undefined;
  return round.sky.lessons.findLast(({ from }) => clock >= from - CLUE_LEAD_TICKS);
}

export const RAIN_QUIZ: Quiz<Rain> = {
  question: lessonNow,
  answer(event, action) {
    if (event.type === "scored") return { typed: event.word, accepted: true };
    // Half a word that the level's end cut short is no misspelling.
    if (event.type !== "refused" || action !== "submit") return undefined;
    return { typed: event.word, accepted: false };
  },
};
