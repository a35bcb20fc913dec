import type { VNode } from "preact";
import { groupBy } from "../../../rules/group_by.ts";
import { cssColour, paletteAt } from "./picture/palette.ts";
import type { Sprite } from "./picture/sprite.ts";

interface PixelArtProps {
  readonly sprite: Sprite;
  /** Draw it all in the colour of the text. */
  readonly plain?: boolean;
}

/** One of the picture's sprites, for the page around it. Decoration only. */
export function PixelArt({ sprite: { width, height, pixels }, plain }: PixelArtProps): VNode {
  const palette = paletteAt(1);
  return (
    <svg class="pixel-art" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      {[...groupBy(pixels, ({ colour }) => colour)].map(([colour, group]) => (
        <path
          key={colour}
          fill={plain ? "currentColor" : cssColour(palette, colour)}
          d={group.map(({ x, y }) => `M${x} ${y}h1v1h-1z`).join("")}
        />
      ))}
    </svg>
  );
}
