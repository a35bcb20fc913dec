import type { VNode } from "preact";
import type { GameId } from "../../rules/games.ts";
import { GAMES } from "./table.ts";

/** A small picture of a game, for its card. */
export function GameArt({ game }: { readonly game: GameId }): VNode {
  return <svg class="game-art" viewBox="0 0 96 48" aria-hidden="true">{GAMES[game].Art()}</svg>;
}
