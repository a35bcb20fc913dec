import type { VNode } from "preact";
import type { ScoredWord } from "../../../rules/rules.ts";
import { t } from "../../platform/messages.ts";
import { Icon } from "../controls/icon.tsx";
import { DefinedWord } from "./defined_word.tsx";
import { Word } from "./in_language.tsx";

interface WordChipsProps {
  readonly label: string;
  readonly words: readonly ScoredWord[];
  /** The words of the player's own list, which get a star. */
  readonly ownWords?: readonly string[];
  /** In play the words are plain; afterwards each opens its definition. */
  readonly inPlay?: boolean;
}

/** Words with their points. */
export function WordChips({ label, words, ownWords, inPlay }: WordChipsProps): VNode {
  return (
    <ul class="chips" aria-label={label}>
      {words.map(({ word, points }, index) => (
        <li key={index}>
          {inPlay ? <Word word={word} /> : <DefinedWord word={word} />} <b>{points}</b>
          {ownWords?.includes(word) && <OwnMark />}
        </li>
      ))}
    </ul>
  );
}

/** Follows a word of the player's own list. */
export function OwnMark(): VNode {
  return (
    <>
      <Icon name="star" />
      <span class="unseen">, {t("on your list")}</span>
    </>
  );
}
