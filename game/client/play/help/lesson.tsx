import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { BACK_BUTTON, useKeys } from "../../platform/input/keyboard.ts";
import { t } from "../../platform/messages.ts";
import { Button } from "../../ui/controls/button.tsx";

const PRAISE_MS = 3000;

interface LessonBarProps {
  /** Once the lesson is learnt, the game starts after a moment of praise. */
  readonly isLearnt: boolean;
  readonly onDone: () => void;
  /** What to do next, unless the lesson says so elsewhere. */
  readonly children?: string;
}

/** A lesson's top row. Escape skips to the game; the browser's Back leaves for the title. */
export function LessonBar({ isLearnt, onDone, children }: LessonBarProps): VNode {
  useLayoutEffect(() => {
    const timer = isLearnt ? setTimeout(onDone, PRAISE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isLearnt]);
  useKeys(({ key, code }) => {
    const skips = key === "Escape" && code !== BACK_BUTTON.code;
    if (skips) onDone();
    return skips;
  });
  return (
    <div class="hud-bar">
      <div class="hud-values" />
      {children && <p class="lesson-advice" role="status">{children}</p>}
      <Button inPlay onClick={onDone}>{isLearnt ? t("Start") : t("Skip")}</Button>
    </div>
  );
}

/** The next step towards spelling `word`, for a learner who has `text` so far. */
export function spellingAdvice(text: string, word: string): string {
  if (text === word) return t("That is a word. Press Enter, or tap Submit.");
  if (!word.startsWith(text)) return t("Press Backspace, or tap Undo, to put a letter back.");
  return t("Spell {word}: type {letter}, or tap its tile.", {
    word: word.toUpperCase(),
    letter: word.charAt(text.length).toUpperCase(),
  });
}
