/** Two ways to list the words that a player made of a hand. */
import type { VNode } from "preact";
import { type Scoring, sumOf } from "../../../rules/hand/score.ts";
import type { ScoredWord } from "../../../rules/rules.ts";
import { t } from "../../platform/messages.ts";
import { Icon } from "../../ui/controls/icon.tsx";
import { DefinedWord } from "../../ui/words/defined_word.tsx";
import { Word } from "../../ui/words/in_language.tsx";
import { OwnMark } from "../../ui/words/word_chips.tsx";
import { sumText } from "./wording.ts";

interface LedgerProps {
  readonly words: readonly ScoredWord[];
  readonly hand: Scoring;
  /** The words of the player's own list, which get a star. */
  readonly ownWords: readonly string[];
  /** In play the words are plain; afterwards each opens its definition. */
  readonly inPlay?: boolean;
}

/** The words of one hand, each with its sum spelled out. */
export function Ledger({ words, hand, ownWords, inPlay }: LedgerProps): VNode {
  return (
    <ul class="chips hand-ledger" aria-label={t("Words formed")}>
      {words.map(({ word }, index) => (
        <li key={index}>
          {inPlay ? <Word word={word} /> : <DefinedWord word={word} />}{" "}
          <b>{sumText(sumOf(word, hand))}</b>
          {ownWords.includes(word) && <OwnMark />}
        </li>
      ))}
    </ul>
  );
}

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
