import type { ComponentChildren, VNode } from "preact";
import { wordValue } from "../../../rules/letters.ts";
import { t } from "../../platform/messages.ts";
import { ScoringExample } from "../../play/help/scoring_example.tsx";
import { KeyLegend, type KeyUse } from "../../ui/controls/key_legend.tsx";

const keyUses = (): KeyUse[] => [
  [t("Take the lowest tile with that letter"), "A – Z"],
  [t("Submit the word"), t("Enter ##key")],
  [t("Put the last tile back"), t("Backspace ##key")],
  [t("More letters, in Calm"), t("Space ##key")],
  [t("Read the letters to a screen reader"), "?"],
  [t("Pause"), t("Esc ##key")],
];

/** A game's own rules, beside the keys that Rain and its variants share. */
export function WithKeys({ children }: { readonly children: ComponentChildren }): VNode {
  return (
    <div class="columns">
      <div class="stack">
        <h2>{t("The game")}</h2>
        {children}
        <p class="hint">
          {t("In Calm there is no clock: the letters wait until you ask for more.")}
        </p>
      </div>
      <div class="stack">
        <h2>{t("Keys")}</h2>
        <KeyLegend uses={keyUses()} />
      </div>
    </div>
  );
}

export function RainHowToPlay(): VNode {
  return (
    <WithKeys>
      <ol class="steps">
        <li>{t("Letters fall towards the river. Type or tap them to spell a word.")}</li>
        <li>{t("Submit it to score the numbers on its tiles. A non-word loses its tiles.")}</li>
        <li>{t("Reach the target in 60 seconds to pass the level. There are ten.")}</li>
      </ol>
      <ScoringExample sumOf={wordValue} />
    </WithKeys>
  );
}
