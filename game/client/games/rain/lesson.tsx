import { currentRules } from "../../../rules/games.ts";
import type { Language } from "../../../rules/language.ts";
import { textOf } from "../../../rules/letters.ts";
import { BATCH_TICKS, COLUMNS } from "../../../rules/rain/spec.ts";
import type { Rain } from "../../../rules/rain/state.ts";
import { refusalNow } from "../../../rules/rain/word.ts";
import type { Rules } from "../../../rules/rules.ts";
import { createSetup, type Setup } from "../../../rules/session.ts";
import { t } from "../../platform/messages.ts";
import { type LessonPlan, spellingAdvice } from "../../play/help/lesson.tsx";
import type { Run } from "../../play/run.ts";
import { RainField } from "./hud.tsx";

/** The letters fall this far, then hang until the player has made a word. */
const HANG_AT = 5 * BATCH_TICKS;

/** The game with one word in the sky, and all the time in the world. */
export function oneWordSetup(rules: Rules<Rain>, word: string, language: Language): Setup<Rain> {
  const drops = [...word].map((letter, id) => {
    const column = (COLUMNS - 1) / 2 + 3 * id - Math.floor(1.5 * (word.length - 1));
    return { id, letter, column, bornAt: 1 + 12 * id };
  });
  const lessonRules: Rules<Rain> = {
    ...rules,
    start(context) {
      const state = rules.start(context);
      const round = { ...state.round, sky: { drops, listWords: [] } };
      return { ...state, phase: "playing", clock: 0, round };
    },
    tick(state, context) {
      if (state.clock < HANG_AT) rules.tick(state, context);
    },
  };
  return createSetup(lessonRules, 0, { difficulty: "easy", language: language.code });
}

/** How to go on with `word`, until any word has scored. */
export function catchingAdvice({ state, session }: Run<Rain>, word: string): string | undefined {
  if (state.round.words.length > 0) return undefined;
  const text = textOf(state.word);
  // Storm's lesson is about long words, so a shorter one will not do there.
  return spellingAdvice(text, word, !state.flood && !refusalNow(state, text, session.context));
}

export const RAIN_LESSON: LessonPlan<Rain> = {
  setup: (language) => oneWordSetup(currentRules("rain"), language.firstWord, language),
  advice: (run) => catchingAdvice(run, run.language.firstWord),
  praise: () => t("Well done! Now make words before the letters sink."),
  Field: ({ run, advice }) => <RainField run={run} isLesson>{advice}</RainField>,
};
