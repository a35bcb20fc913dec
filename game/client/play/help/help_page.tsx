import type { ComponentChildren, VNode } from "preact";
import { type Language, languageOf } from "../../../rules/language.ts";
import { rich, t } from "../../platform/messages.ts";
import { wordLanguage } from "../../platform/words/word_language.ts";
import { KeyLegend, type KeyUse } from "../../ui/controls/key_legend.tsx";
import { TileText } from "../../ui/words/tile_text.tsx";

export interface HelpPageProps {
  readonly steps: readonly string[];
  /** What the game gives for a word, or how it works that out. It is shown for an example. */
  sumOf?(word: string, language: Language): string | number;
  /** Whatever else there is to say of the rules. */
  readonly children?: ComponentChildren;
  readonly keys: readonly KeyUse[];
  /** Fills the second column, in which the keys would otherwise stand. */
  readonly aside?: ComponentChildren;
}

/** A game's page of How to play. */
export function HelpPage({ steps, sumOf, children, keys, aside }: HelpPageProps): VNode {
  const language = languageOf(wordLanguage.value);
  const legend = (
    <>
      <h2>{t("Keys")}</h2>
      <KeyLegend uses={keys} />
    </>
  );
  return (
    <div class="columns">
      <div class="stack">
        <h2>{t("The game")}</h2>
        <ol class="steps">{steps.map((step) => <li key={step}>{step}</li>)}</ol>
        {sumOf && (
          <p class="example">
            {rich("{word} scores {sum}", {
              word: <TileText language={language.code} text={language.firstWord} />,
              sum: sumOf(language.firstWord, language),
            })}
          </p>
        )}
        {children}
        {aside && legend}
      </div>
      <div class="stack">{aside ?? legend}</div>
    </div>
  );
}
