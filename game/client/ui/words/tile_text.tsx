import type { VNode } from "preact";
import { languageOf } from "../../../rules/language.ts";
import { letterValue } from "../../../rules/letters.ts";

interface TileTextProps {
  readonly text: string;
  /** The code of the language whose tiles these are. */
  readonly language: string;
  /** Sized to fit the nearest CSS container, up to `--largest`. */
  readonly fitted?: boolean;
  /** Letters that include the word's. The tiles move from that order, and the spare ones fade. */
  readonly from?: string;
}

/** A word in ivory tiles, sized by the font around it. */
export function TileText({ text, language, fitted, from = text }: TileTextProps): VNode {
  const spare = [...from].map((letter, place) => ({ letter, place }));
  const used = [...text].flatMap((letter) =>
    spare.splice(spare.findIndex((tile) => tile.letter === letter), 1)
  );
  return (
    <span
      class={`tile-text ${fitted ? "fitted" : ""} ${from === text ? "" : "moving"}`}
      style={{ "--letters": from.length }}
      lang={language}
      role="img"
      aria-label={text}
    >
      {[...used, ...spare].map(({ letter, place }, index) => (
        <span
          key={index}
          class={index < used.length ? "tile" : "tile spare-tile"}
          style={{ "--from": place - index }}
          data-letter={letter}
          data-value={letterValue(letter, languageOf(language))}
        >
          {index < used.length && letter}
        </span>
      ))}
    </span>
  );
}
