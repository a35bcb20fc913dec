import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { topLevel } from "../../../rules/falldown/curve.ts";
import type { Falldown } from "../../../rules/falldown/state.ts";
import { playEffect } from "../../platform/audio/mod.ts";
import { t } from "../../platform/messages.ts";
import type { GameView, RunProps } from "../../play/game_view.ts";
import { Lesson } from "../../play/help/lesson.tsx";
import { Value } from "../../ui/controls/value.tsx";
import { clockText } from "../../ui/wording.ts";
import { WordChips } from "../../ui/words/word_chips.tsx";
import { describe, soundOf } from "./events.ts";
import { watchGamepads, workPanel } from "./gamepad.ts";
import { FalldownHelp, SpelldownHelp } from "./help.tsx";
import { FalldownHud } from "./hud.tsx";
import { lessonOf } from "./lesson.tsx";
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
