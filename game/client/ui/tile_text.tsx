import type { VNode } from "preact";
import { letterValue } from "../../rules/letters.ts";

interface TileTextProps {
  readonly text: string;
  /** Sized to fit the nearest CSS container, up to `--largest`. */
  readonly fitted?: boolean;
}

/** A word in ivory tiles, sized by the font around it. */
export function TileText({ text, fitted }: TileTextProps): VNode {
  return (
    <span
      class={`tile-text ${fitted ? "fitted" : ""}`}
      style={{ "--letters": text.length }}
      role="img"
      aria-label={text}
    >
      {[...text].map((letter, index) => (
        <span key={index} class="tile" data-value={letterValue(letter)}>{letter}</span>
      ))}
    </span>
  );
}
