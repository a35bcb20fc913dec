import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { TENTHS } from "../../../rules/falldown/curve.ts";
import { canBank } from "../../../rules/falldown/spelling.ts";
import { type Falldown, type FalldownState, nextRowOf } from "../../../rules/falldown/state.ts";
import type { Lexicon } from "../../../rules/lexicon.ts";
import type { Rules } from "../../../rules/rules.ts";
import { createSetup, Session } from "../../../rules/session.ts";
import { t } from "../../platform/messages.ts";
import type { GameView, LessonProps, RunProps } from "../../play/game_view.ts";
import { LessonBar } from "../../play/help/lesson.tsx";
import { useLive } from "../../play/hooks.ts";
import { Playfield } from "../../play/hud/playfield.tsx";
import { Run } from "../../play/run.ts";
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

interface FalldownLessonProps extends LessonProps {
  readonly view: GameView<Falldown>;
  readonly rules: Rules<Falldown>;
}

/** Teaches Falldown by two gaps, and Spelldown by one word. */
export function FalldownLesson({ view, rules, edition, onDone }: FalldownLessonProps): VNode {
  const run = useMemo(() => {
    const settings = { difficulty: "easy", family: true, language: edition.language.code } as const;
    return new Run(new Session(createSetup(lessonRules(rules), 0, settings), edition));
  }, []);
  return (
    <Playfield run={run} view={view}>
      <Coach run={run} onDone={onDone} />
    </Playfield>
  );
}

function Coach({ run, onDone }: RunProps<Falldown> & Pick<LessonProps, "onDone">): VNode {
  const advice = useLive(run, (state) => adviceFor(state, run.session.context.lexicon));
  // A lesson has no pause menu, so a gamepad's Start skips it, as Escape does.
  useLayoutEffect(() => run.paused.subscribe((isPaused) => isPaused && onDone()), [run]);
  return (
    <>
      <LessonBar isLearnt={useLive(run, isLearnt)} onDone={onDone}>{advice}</LessonBar>
      <FalldownField run={run} inLesson />
    </>
  );
}

function isLearnt({ variant, nextRow, words }: FalldownState): boolean {
  return variant === "spelldown" ? words.length > 0 : nextRow >= GAPS_TO_PASS;
}

function adviceFor(state: FalldownState, lexicon: Lexicon): string {
  if (isLearnt(state)) return t("Well done! Now the rows rise: stay clear of the top.");
  if (state.variant === "falldown") {
    return state.nextRow === 0
      ? t("Roll into the gap: hold ← or →, or touch that half of the screen.")
      : t("That scores 10. Now the next gap.");
  }
  const { word } = state;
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
