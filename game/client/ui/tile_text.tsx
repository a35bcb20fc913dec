import type { VNode } from "preact";
import { letterValue } from "../../rules/letters.ts";

/** A word in ivory tiles, sized by the font around it. */
export function TileText({ text }: { readonly text: string }): VNode {
  return (
    <span class="tile-text" role="img" aria-label={text}>
      {[...text].map((letter, index) => (
        <span key={index} class="tile" data-value={letterValue(letter)}>{letter}</span>
      ))}
    </span>
  );
}
