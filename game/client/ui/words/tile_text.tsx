import type { VNode } from "preact";
import { languageOf } from "../../../rules/language.ts";
import { letterValue } from "../../../rules/letters.ts";

interface TileTextProps {
  readonly text: string;
  /** The code of the language whose tiles these are. */
  readonly language: string;
  /** Sized to fit the nearest CSS container, up to `--largest`. */
  readonly fitted?: boolean;
}

/** A word in ivory tiles, sized by the font around it. */
export function TileText({ text, language, fitted }: TileTextProps): VNode {
  return (
    <span
      class={`tile-text ${fitted ? "fitted" : ""}`}
      style={{ "--letters": text.length }}
      lang={language}
      role="img"
      aria-label={text}
    >
      {[...text].map((letter, index) => (
        <span key={index} class="tile" data-value={letterValue(letter, languageOf(language))}>
          {letter}
        </span>
      ))}
    </span>
  );
}
