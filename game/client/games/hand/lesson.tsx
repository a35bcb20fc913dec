import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { currentRules } from "../../../rules/games.ts";
import type { Hand } from "../../../rules/hand/state.ts";
import { textOf } from "../../../rules/letters.ts";
import { createSetup, Session } from "../../../rules/session.ts";
import { t } from "../../platform/messages.ts";
import type { GameView, LessonProps, RunProps } from "../../play/game_view.ts";
import { LessonBar, spellingAdvice } from "../../play/help/lesson.tsx";
import { useLive } from "../../play/hooks.ts";
import { Playfield } from "../../play/hud/playfield.tsx";
import { Run } from "../../play/run.ts";
import { Tabletop } from "./table.tsx";

/** Teaches Hand by having the player make one word, and then finish the hand. */
export function HandLesson(
  { view, edition, onDone }: LessonProps & { readonly view: GameView<Hand> },
): VNode {
  const run = useMemo(() => {
    const { code, firstWord } = edition.language;
    // Two tiles are left over, so that the hand does not finish by itself.
    const letters = [...`n${firstWord}r`].reverse().join("");
    const setup = createSetup(currentRules("hand"), 0, { language: code, letters, hands: 1 });
    return new Run(new Session(setup, edition));
  }, []);
  return (
    <Playfield run={run} view={view}>
      <Coach run={run} onDone={onDone} />
    </Playfield>
  );
}

function Coach({ run, onDone }: RunProps<Hand> & Pick<LessonProps, "onDone">): VNode {
  const isFinished = useLive(run, ({ phase }) => phase !== "playing");
  const advice = useLive(
    run,
    ({ attempt, word }) =>
      attempt.words.length > 0
        ? t("When you see no more words, press Finish.")
        : spellingAdvice(textOf(word), run.language.firstWord),
  );
  const text = isFinished
    ? t("Well done! Long words score far more, and there is no clock.")
    : advice;
  const note = <p class="lesson-advice hand-advice" role="status">{text}</p>;
  return (
    <>
      <LessonBar isLearnt={isFinished} onDone={onDone} />
      {isFinished ? note : <Tabletop run={run} rival={note} />}
    </>
  );
}
