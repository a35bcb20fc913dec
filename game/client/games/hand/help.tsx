import type { VNode } from "preact";
import { currentRules } from "../../../rules/games.ts";
import { sumOf } from "../../../rules/hand/score.ts";
import type { Hand } from "../../../rules/hand/state.ts";
import { textOf } from "../../../rules/letters.ts";
import { createSetup } from "../../../rules/session.ts";
import { t } from "../../platform/messages.ts";
import { HelpPage } from "../../play/help/help_page.tsx";
import { type LessonPlan, spellingAdvice } from "../../play/help/lesson.tsx";
import { typingKeys } from "../../play/hud/typing.tsx";
import { Tabletop } from "./table.tsx";
import { sumText } from "./wording.ts";

/** One word, and then the end of the hand. */
export const HAND_LESSON: LessonPlan<Hand> = {
  setup({ code, firstWord }) {
    // Two tiles are left over, so that the hand does not finish by itself.
    const letters = [...`n${firstWord}r`].reverse().join("");
    return createSetup(currentRules("hand"), 0, { language: code, letters, hands: 1 });
  },
  advice({ state: { phase, attempt, word }, language }) {
    if (phase !== "playing") return undefined;
    if (attempt.words.length > 0) return t("When you see no more words, press Finish.");
    return spellingAdvice(textOf(word), language.firstWord);
  },
  praise: () => t("Well done! Long words score far more, and there is no clock."),
  Field: ({ run, advice }) =>
    run.state.phase === "playing" ? <Tabletop run={run} rival={advice} /> : advice,
};

export function HandHowToPlay(): VNode {
  const bonus = currentRules("hand").spec.fullHandBonus;
  return (
    <HelpPage
      steps={[
        t("Type or tap tiles to spell a word. There is no clock, and a wrong try is free."),
        t(
          "A word scores the numbers on its tiles times its length, and {bonus} more if it takes the whole hand.",
          { bonus },
        ),
        t("Make more words from what is left, then finish and see how near the best you came."),
      ]}
      sumOf={(word, { code }) => sumText(sumOf(word, { size: 7, bonus, language: code }))}
      keys={typingKeys(
        t("Take a tile"),
        [t("Put them all back"), t("Delete ##key")],
        [t("Shuffle the rack"), t("Space ##key")],
        [t("Get a hint"), "!"],
        [t("Finish the hand"), "."],
      )}
    />
  );
}
