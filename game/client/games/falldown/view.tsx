import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { TENTHS, topLevel } from "../../../rules/falldown/curve.ts";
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
import { playEffect } from "../../platform/audio/mod.ts";
import { t } from "../../platform/messages.ts";
import type { GameView, RunProps } from "../../play/game_view.ts";
import { Lesson, type LessonPlan } from "../../play/help/lesson.tsx";
import { Value } from "../../ui/controls/value.tsx";
import { clockText } from "../../ui/wording.ts";
import { WordChips } from "../../ui/words/word_chips.tsx";
import { describe, soundOf } from "./events.ts";
import { FalldownHelp, SpelldownHelp } from "./help.tsx";
import { FalldownField, FalldownHud } from "./hud.tsx";
import { watchGamepads, workPanel } from "./input.ts";
import { createFalldownScene } from "./scene.ts";

export const FALLDOWN_VIEW: GameView<Falldown> = {
  music: "chip",
  createScene: createFalldownScene,
  Hud: FalldownHud,
  playSound: (event) => playEffect(...soundOf(event)),
  describe,

  closingTitle: () => t("Game Over"),
  ClosingDetails: RunSummary,

  difficulties: () => ({
    easy: t("Slow rows, far apart. Top speed is a long way down."),
    normal: t("A steady start, and top speed at level {level}.", {
      level: topLevel("falldown", "normal"),
    }),
    hard: t("Quick, close rows from the start, and top speed at level {level}.", {
      level: topLevel("falldown", "hard"),
    }),
  }),
  Lesson: (props) => <Lesson view={FALLDOWN_VIEW} plan={lessonOf("falldown")} {...props} />,
  HowToPlay: FalldownHelp,
};

export const SPELLDOWN_VIEW: GameView<Falldown> = {
  ...FALLDOWN_VIEW,
  difficulties: () => ({
    easy: t("Slow rows, and letters that lead to familiar words."),
    normal: t("Time to read at first; then less of it, and more dead ends."),
    hard: t("Quick rows from the start, and long words buy less time."),
  }),
  Lesson: (props) => <Lesson view={SPELLDOWN_VIEW} plan={lessonOf("spelldown")} {...props} />,
  HowToPlay: SpelldownHelp,
};

function RunSummary({ run: { state, session, settings } }: RunProps<Falldown>): VNode {
  useLayoutEffect(() => watchGamepads(workPanel), []);
  return (
    <>
      <div class="figures">
        <Value label={t("Level")}>{state.level}</Value>
        <Value label={t("Time")}>{clockText(session.ticks)}</Value>
      </div>
      {state.words.length > 0 && (
        <WordChips label={t("Words formed")} words={state.words} ownWords={settings.ownWords} />
      )}
    </>
  );
}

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
function lessonOf(variant: Variant): LessonPlan<Falldown> {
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
