import type { VNode } from "preact";
import type { GameId } from "../../rules/games.ts";

function tile(letter: string, x: number, y: number, angle = 0): VNode {
  return (
    <g transform={`translate(${x} ${y}) rotate(${angle})`}>
      <rect class="edge" x="-9" y="-8" width="18" height="18" rx="3.5" />
      <rect class="face" x="-9" y="-9" width="18" height="17" rx="3.5" />
      <text y="4">{letter}</text>
    </g>
  );
}

const ART: Readonly<Record<GameId, () => VNode>> = {
  rain: () => (
    <>
      <path class="thin" d="M22 2v9M48 6v12M74 0v5M6 44q7-4 14 0t14 0 14 0 14 0 14 0 14 0" />
      {tile("S", 22, 24, -8)}
      {tile("K", 48, 31, 5)}
      {tile("Y", 74, 17, 9)}
    </>
  ),
  hand: () => (
    <>
      <rect class="wood" x="4" y="27" width="88" height="13" rx="3" />
      {[..."WORD"].map((letter, index) => tile(letter, 18 + index * 20, 23))}
    </>
  ),
  falldown: () => (
    <>
      <path class="bricks" d="M14 17h38v6H14zM64 17h18v6H64zM14 37h14v6H14zM40 37h42v6H40z" />
      <path class="ball" d="M55 7h6v6h-6z" />
      <path class="trail" d="M47 9h4v4h-4zM40 10h3v3h-3z" />
    </>
  ),
  spelldown: () => (
    <>
      <path class="bricks" d="M6 35h14v6H6zM36 35h24v6H36zM76 35h14v6H76z" />
      <path class="ball" d="M45 9h6v6h-6z" />
      <path class="trail" d="M46 2h4v4h-4z" />
      <path
        class="face"
        d="M23 17h10v3h-7v9h4v-3h3v6H23zM63 17h10v15H63zm3 3v9h4v-9z"
        fill-rule="evenodd"
      />
    </>
  ),
};

/** A small picture of a game, for its card. */
export function GameArt({ game }: { readonly game: GameId }): VNode {
  return <svg class="game-art" viewBox="0 0 96 48" aria-hidden="true">{ART[game]()}</svg>;
}
