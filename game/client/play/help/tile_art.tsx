import type { VNode } from "preact";

/** A tile in the picture on a game's card. */
export function artTile(letter: string, x: number, y: number, angle = 0): VNode {
  return (
    <g transform={`translate(${x} ${y}) rotate(${angle})`}>
      <rect class="edge" x="-9" y="-8" width="18" height="18" rx="3.5" />
      <rect class="face" x="-9" y="-9" width="18" height="17" rx="3.5" />
      <text y="4">{letter}</text>
    </g>
  );
}

/** A short word's tiles, each at its own place. */
export function artTiles(
  word: string,
  ...places: [x: number, y: number, angle?: number][]
): VNode[] {
  return places.map((place, index) => artTile(word.charAt(index), ...place));
}
