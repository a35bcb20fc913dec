import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Language } from "../../../rules/language.ts";
import type { Game } from "../../../rules/rules.ts";
import { Session, type Setup } from "../../../rules/session.ts";
import { BACK_BUTTON, useKeys } from "../../platform/input/keyboard.ts";
import { t } from "../../platform/messages.ts";
import { Button } from "../../ui/controls/button.tsx";
import type { GameView, LessonProps, RunProps } from "../game_view.ts";
import { useLive } from "../hooks.ts";
import { Playfield } from "../hud/playfield.tsx";
import { Run } from "../run.ts";

const PRAISE_MS = 3000;

/** How a game is taught: a small run of it in which nothing can go wrong, with advice at each step. */
export interface LessonPlan<G extends Game> {
  setup(language: Language): Setup<G>;
  /** What to do next, or `undefined` once the lesson is learnt. */
  advice(run: Run<G>): string | undefined;
  praise(): string;
  /** The game's HUD without its figures. It shows the advice, unless that is in the top bar. */
  Field(props: RunProps<G> & { readonly advice: VNode }): VNode;
  readonly hasAdviceInBar?: boolean;
}

type Props<G extends Game> = LessonProps & {
  readonly view: GameView<G>;
  readonly plan: LessonPlan<G>;
};

/** Escape skips to the game; the browser's Back leaves for the title. */
export function Lesson<G extends Game>({ view, plan, edition, onDone }: Props<G>): VNode {
  const run = useMemo(() => new Run(new Session(plan.setup(edition.language), edition)), []);
  const step = useLive(run, () => plan.advice(run));
  const isLearnt = step === undefined;
  useLayoutEffect(() => {
    const timer = isLearnt ? setTimeout(onDone, PRAISE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isLearnt]);
  // A lesson has no pause menu, so a gamepad's Start skips it too.
  useLayoutEffect(() => run.paused.subscribe((isPaused) => isPaused && onDone()), []);
  useKeys(({ key, code }) => {
    const skips = key === "Escape" && code !== BACK_BUTTON.code;
    if (skips) onDone();
    return skips;
  });
  const advice = <p class="lesson-advice" role="status">{step ?? plan.praise()}</p>;
  return (
    <Playfield run={run} view={view}>
      <div class="hud-bar lesson-bar">
        <div class="hud-values" />
        {plan.hasAdviceInBar && advice}
        <Button inPlay onClick={onDone}>{isLearnt ? t("Start") : t("Skip")}</Button>
      </div>
      <plan.Field run={run} advice={advice} />
    </Playfield>
  );
}

/**
 * The next step towards spelling `word`, for a learner who has `text` so far. One who has strayed
 * into another word that `willDo` is not told to undo it.
 */
export function spellingAdvice(text: string, word: string, willDo: boolean): string {
  const hasStrayed = !word.startsWith(text);
  if (text === word || (hasStrayed && willDo)) {
    return t("That is a word. Press Enter, or tap Submit.");
  }
  if (hasStrayed) return t("Press Backspace, or tap Undo, to put a letter back.");
  return t("Spell {word}: type {letter}, or tap its tile.", {
    word: word.toUpperCase(),
    letter: word.charAt(text.length).toUpperCase(),
  });
}
