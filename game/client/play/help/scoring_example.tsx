import type { VNode } from "preact";
import { type Language, languageOf } from "../../../rules/language.ts";
import { rich } from "../../platform/messages.ts";
import { wordLanguage } from "../../platform/words/word_language.ts";
import { TileText } from "../../ui/words/tile_text.tsx";

interface ScoringExampleProps {
  /** What the game gives for a word, or how it works that out. */
  sumOf(word: string, language: Language): string | number;
}

/** A word in the language that the player has chosen, and what it scores. */
export function ScoringExample({ sumOf }: ScoringExampleProps): VNode {
  const language = languageOf(wordLanguage.value);
  return (
    <p class="example">
      {rich("{word} scores {sum}", {
        word: <TileText language={language.code} text={language.firstWord} />,
        sum: sumOf(language.firstWord, language),
      })}
    </p>
  );
}
