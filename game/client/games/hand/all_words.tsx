import type { VNode } from "preact";
import type { Holding } from "../../../rules/hand/offers.ts";
import type { Lexicon } from "../../../rules/lexicon.ts";
import { t } from "../../platform/messages.ts";
import { Icon } from "../../ui/controls/icon.tsx";
import { DefinedWord } from "../../ui/words/defined_word.tsx";

/** A hand of fifteen holds thousands of words, which are slow to draw and no use to read. */
const MAX_OF_A_LENGTH = 60;

/** The words of one tier that a hand holds. */
export function wordsIn(deal: Holding, lexicon: Lexicon, tier: "common" | "clean"): string[] {
  return lexicon[tier].wordsFrom(deal.letters).filter((word) =>
    word.length >= deal.shortest && !lexicon.slurs.has(word)
  );
}

interface WordsByLengthProps {
  /** The words that matter most come first, as the last of a length may be left out. */
  readonly words: readonly string[];
  readonly found: ReadonlySet<string>;
  /** How to show a word that has not been found. */
  Unfound(props: { readonly word: string }): VNode;
}

/** Words in a row for each length, the longest first, with those found marked. */
export function WordsByLength({ words, found, Unfound }: WordsByLengthProps): VNode {
  const lengths = [...new Set(words.map(({ length }) => length))].sort((a, b) => b - a);
  return (
    <dl class="hand-words">
      {lengths.map((length) => {
        const row = words.filter((word) => word.length === length);
        const shown = row.filter((word, index) => index < MAX_OF_A_LENGTH || found.has(word));
        const label = t("{length} letters", { length });
        return (
          <div key={length}>
            <dt>
              {label} <b>{row.filter((word) => found.has(word)).length}/{row.length}</b>
            </dt>
            <dd>
              <ul class="chips" aria-label={label}>
                {shown.map((word) =>
                  found.has(word)
                    ? <Found key={word} word={word} />
                    : <Unfound key={word} word={word} />
                )}
                {shown.length < row.length && <li>+{row.length - shown.length}</li>}
              </ul>
            </dd>
          </div>
        );
      })}
    </dl>
  );
}

function Found({ word }: { readonly word: string }): VNode {
  return (
    <li class="found">
      <Icon name="check" /> <DefinedWord word={word} /> <span class="unseen">{t("found")}</span>
    </li>
  );
}

interface AllWordsProps {
  readonly deal: Holding;
  readonly lexicon: Lexicon;
  readonly found: ReadonlySet<string>;
}

/** Every word of a hand that the game would offer, and any other that was played. */
export function AllWords({ deal, lexicon, found }: AllWordsProps): VNode {
  const common = new Set(wordsIn(deal, lexicon, "common"));
  const words = [...new Set([...common, ...wordsIn(deal, lexicon, "clean"), ...found])];
  const Unfound = ({ word }: { readonly word: string }) => (
    <li class={common.has(word) ? "" : "rare"}>
      <DefinedWord word={word} />
    </li>
  );
  return (
    <>
      <WordsByLength words={words} found={found} Unfound={Unfound} />
      <p class="hint">{t("Rare words have a dashed edge.")}</p>
    </>
  );
}
