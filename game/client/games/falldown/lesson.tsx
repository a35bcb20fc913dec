import { TENTHS } from "../../../rules/falldown/curve.ts";
import { canBank } from "../../../rules/falldown/spelling.ts";
import {
  type Falldown,
  type FalldownState,
  nextRowOf,
  type Variant,
} from "../../../rules/falldown/state.ts";
import { currentRules } from "../../../rules/games.ts";
import type { Lexicon } from "../../../rules/lexicon.ts";
import type { Rules } from "../../../rules/rules.ts";
import { createSetup } from "../../../rules/session.ts";
import { t } from "../../platform/messages.ts";
import type { LessonPlan } from "../../play/help/lesson.tsx";
import { FalldownField } from "./hud.tsx";

/** The rows rise until the ball's is at this line, and then wait. */
const HOLD_LINE = 40;

const GAPS_TO_PASS = 2;

/** The game with no countdown and no danger. */
export function lessonRules(rules: Rules<Falldown>): Rules<Falldown> {
  return {
    ...rules,
    start: (context) => ({ ...rules.start(context), phase: "playing" }),
    tick(state, context) {
      if (nextRowOf(state).y <= HOLD_LINE) state.rowWait = 2 * TENTHS;
      for (const row of state.rows) row.item = null;
      rules.tick(state, context);
    },
  };
}

/** Teaches Falldown by two gaps, and Spelldown by one word. */
export function lessonOf(variant: Variant): LessonPlan<Falldown> {
  return {
    setup: ({ code }) =>
      createSetup(lessonRules(currentRules(variant)), 0, {
        difficulty: "easy",
        family: true,
        language: code,
      }),
    advice: ({ state, session }) => adviceFor(state, session.context.lexicon),
    praise: () => t("Well done! Now the rows rise: stay clear of the top."),
    Field: ({ run }) => <FalldownField run={run} inLesson />,
    hasAdviceInBar: true,
  };
}

function adviceFor(state: FalldownState, lexicon: Lexicon): string | undefined {
  if (state.variant === "falldown") {
    if (state.nextRow >= GAPS_TO_PASS) return undefined;
    return state.nextRow === 0
      ? t("Roll into the gap: hold ← or →, or touch that half of the screen.")
      : t("That scores 10. Now the next gap.");
  }
  const { word, words } = state;
  if (words.length > 0) return undefined;
  if (word && canBank(word, lexicon)) {
    return t("{word} is a word. Press Space, or tap Bank.", { word: word.toUpperCase() });
  }
  const letter = bestLetter(state, lexicon).toUpperCase();
  return word
    ? t("Now {letter}. Keep holding to roll over a gap, and let go to drop in.", { letter })
    : t("Hold ← or →, or half of the screen, to roll. Let go over {letter} to drop in.", {
      letter,
    });
}

/** The letter of the next row that leads soonest to a common word. */
function bestLetter(state: FalldownState, { common }: Lexicon): string {
  const letters = nextRowOf(state).gaps.map(({ letter }) => letter);
  const after = (letter: string) => common.cursor().step(state.word + letter);
  return letters.find((letter) => after(letter)?.isWord) ?? letters.find(after) ?? letters[0] ?? "";
}
