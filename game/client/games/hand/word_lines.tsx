import type { VNode } from "preact";
import type { ScoredWord } from "../../../rules/rules.ts";
import { t } from "../../platform/messages.ts";
import { Icon } from "../../ui/controls/icon.tsx";
import { DefinedWord } from "../../ui/words/defined_word.tsx";
import { OwnMark } from "../../ui/words/word_chips.tsx";

interface WordLinesProps {
  readonly label: string;
  readonly words: readonly ScoredWord[];
  readonly ownWords?: readonly string[];
  readonly hinted?: boolean;
}

/** One player's words of one hand, as on a score pad. A long word shrinks, and is never broken. */
export function WordLines({ label, words, ownWords, hinted }: WordLinesProps): VNode {
  return (
    <div class="hand-lines">
      <ul aria-label={label}>
        {words.map(({ word, points }, index) => (
          <li key={index} style={{ "--length": word.length }}>
            <DefinedWord word={word} /> {ownWords?.includes(word) && <OwnMark />} <b>{points}</b>
          </li>
        ))}
      </ul>
      {words.length === 0 && <p class="hint">{t("No words")}</p>}
      {hinted && <HintedMark />}
    </div>
  );
}

export function HintedMark(): VNode {
  return (
    <p class="hint">
      <Icon name="bulb" /> {t("Hinted")}
    </p>
  );
}
