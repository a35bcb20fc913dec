import type { VNode } from "preact";
import { currentRules } from "../../../rules/games.ts";
import { sumOf } from "../../../rules/hand/score.ts";
import { t } from "../../platform/messages.ts";
import { ScoringExample } from "../../play/help/scoring_example.tsx";
import { KeyLegend, type KeyUse } from "../../ui/controls/key_legend.tsx";
import { sumText } from "./wording.ts";

const keyUses = (): KeyUse[] => [
  [t("Take a tile"), "A – Z"],
  [t("Submit the word"), t("Enter ##key")],
  [t("Put the last tile back"), t("Backspace ##key")],
  [t("Put them all back"), t("Delete ##key")],
  [t("Shuffle the rack"), t("Space ##key")],
  [t("Get a hint"), "!"],
  [t("Finish the hand"), "."],
  [t("Read the letters to a screen reader"), "?"],
  [t("Pause"), t("Esc ##key")],
];

export function HandHowToPlay(): VNode {
  const bonus = currentRules("hand").spec.fullHandBonus;
  return (
    <div class="columns">
      <div class="stack">
        <h2>{t("The game")}</h2>
        <ol class="steps">
          <li>
            {t("Type or tap tiles to spell a word. There is no clock, and a wrong try is free.")}
          </li>
          <li>
            {t(
              "A word scores the numbers on its tiles times its length, and {bonus} more if it takes the whole hand.",
              { bonus },
            )}
          </li>
          <li>
            {t(
              "Make more words from what is left, then finish and see how near the best you came.",
            )}
          </li>
        </ol>
        <ScoringExample
          sumOf={(word, { code }) => sumText(sumOf(word, { size: 7, bonus, language: code }))}
        />
      </div>
      <div class="stack">
        <h2>{t("Keys")}</h2>
        <KeyLegend uses={keyUses()} />
      </div>
    </div>
  );
}
