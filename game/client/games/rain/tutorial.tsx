import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { spell } from "../../../rules/letters.ts";
import type { Edition } from "../../../rules/lexicon.ts";
import { BATCH_TICKS } from "../../../rules/rain/spec.ts";
import { RAIN } from "../../../rules/rain/rules.ts";
import type { Rain, RainState } from "../../../rules/rain/state.ts";
import type { Rules } from "../../../rules/rules.ts";
import { createSetup, Session } from "../../../rules/session.ts";
import { useKeys } from "../../platform/input/keyboard.ts";
import type { GameView, RunProps } from "../../play/game_view.ts";
import { useLive } from "../../play/hooks.ts";
import { Playfield } from "../../play/playfield.tsx";
import { Run } from "../../play/run.ts";
import { Button } from "../../ui/button.tsx";
import { RainField } from "./hud.tsx";

/** The letters fall this far, then hang until the player has made a word. */
const HANG_AT = 5 * BATCH_TICKS;

const PRAISE_MS = 3000;

/** Rain with one word in the sky, and all the time in the world. */
const TUTORIAL: Rules<Rain> = {
  ...RAIN,
  start(context) {
    const state = RAIN.start(context);
    const drops = [...context.lexicon.language.firstWord].map((letter, id) => ({
      id,
      letter,
      column: 4 + 3 * id,
      bornAt: 12 * id,
    }));
    const round = { ...state.round, sky: { drops, lessons: [] } };
    return { ...state, phase: "playing", clock: 0, round };
  },
  tick(state, context) {
    if (state.clock < HANG_AT) RAIN.tick(state, context);
  },
};

interface TutorialProps {
  readonly view: GameView<Rain>;
  readonly edition: Edition;
  readonly onDone: () => void;
}

/** Teaches Rain by having the player catch one word. */
export function Tutorial({ view, edition, onDone }: TutorialProps): VNode {
  const run = useMemo(
    () =>
      new Run(
        new Session(
          createSetup(TUTORIAL, 0, { difficulty: "easy", language: edition.language.code }),
          edition,
        ),
      ),
    [],
  );
  const coached = useMemo(() => ({ ...view, Hud: () => <Coach run={run} onDone={onDone} /> }), []);
  return <Playfield run={run} view={coached} />;
}

function advice({ word, round }: RainState, wanted: string): string {
  const text = spell(word);
  if (round.words.length > 0) return "Well done! Now make words before the letters sink.";
  if (text === wanted) return "That is a word. Press Enter, or tap Submit.";
  if (!wanted.startsWith(text)) return "Press Backspace, or tap Undo, to put a letter back.";
  return `Spell ${wanted.toUpperCase()}: type ${
    wanted.charAt(text.length).toUpperCase()
  }, or tap its tile.`;
}

function Coach({ run, onDone }: RunProps<Rain> & Pick<TutorialProps, "onDone">): VNode {
  const hasScored = useLive(run, ({ round }) => round.words.length > 0);
  useLayoutEffect(() => {
    const timer = hasScored ? setTimeout(onDone, PRAISE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [hasScored]);
  useKeys(({ key }) => {
    if (key === "Escape") onDone();
    return key === "Escape";
  });
  return (
    <>
      <div class="hud-bar">
        <div class="hud-values" />
        <Button inPlay onClick={onDone}>{hasScored ? "Start" : "Skip"}</Button>
      </div>
      <RainField run={run}>
        <p class="rain-advice" role="status">
          {useLive(run, (state) => advice(state, run.language.firstWord))}
        </p>
      </RainField>
    </>
  );
}
