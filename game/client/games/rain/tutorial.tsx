import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { textOf } from "../../../rules/letters.ts";
import { BATCH_TICKS, COLUMNS } from "../../../rules/rain/spec.ts";
import type { Rain, RainState } from "../../../rules/rain/state.ts";
import type { Rules } from "../../../rules/rules.ts";
import { createSetup, Session } from "../../../rules/session.ts";
import type { GameView, LessonProps, RunProps } from "../../play/game_view.ts";
import { LessonBar, spellingAdvice } from "../../play/help/lesson.tsx";
import { useLive } from "../../play/hooks.ts";
import { Playfield } from "../../play/hud/playfield.tsx";
import { Run } from "../../play/run.ts";
import { RainField } from "./hud.tsx";

/** The letters fall this far, then hang until the player has made a word. */
const HANG_AT = 5 * BATCH_TICKS;

export interface TutorialProps extends LessonProps {
  readonly view: GameView<Rain>;
  readonly rules: Rules<Rain>;
  readonly word: string;
  /** Said before the first letter is taken, and once the word has scored. */
  readonly opening?: string;
  readonly praise: string;
}

/** `rules` with one word in the sky, and all the time in the world. */
function withOneWord(rules: Rules<Rain>, word: string): Rules<Rain> {
  const drops = [...word].map((letter, id) => {
    const column = (COLUMNS - 1) / 2 + 3 * id - Math.floor(1.5 * (word.length - 1));
    return { id, letter, column, bornAt: 12 * id };
  });
  return {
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
}

/** Teaches Rain, or a variant of it, by having the player catch one word. */
export function Tutorial(props: TutorialProps): VNode {
  const { view, rules, word, edition } = props;
  const run = useMemo(() => {
    const settings = { difficulty: "easy", language: edition.language.code } as const;
    return new Run(new Session(createSetup(withOneWord(rules, word), 0, settings), edition));
  }, []);
  return (
    <Playfield run={run} view={view}>
      <Coach run={run} {...props} />
    </Playfield>
  );
}

function advice(state: RainState, { word, opening, praise }: TutorialProps): string {
  const text = textOf(state.word);
  if (state.round.words.length > 0) return praise;
  const step = spellingAdvice(text, word);
  return opening && !text ? `${opening} ${step}` : step;
}

function Coach({ run, ...props }: RunProps<Rain> & TutorialProps): VNode {
  const hasScored = useLive(run, ({ round }) => round.words.length > 0);
  return (
    <>
      <LessonBar isLearnt={hasScored} onDone={props.onDone} />
      <RainField run={run}>
        <p class="lesson-advice rain-advice" role="status">
          {useLive(run, (state) => advice(state, props))}
        </p>
      </RainField>
    </>
  );
}
