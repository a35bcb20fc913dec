import type { GameId } from "../../rules/games.ts";
import type { GameEntry } from "../play/game_entry.ts";
import { FALLDOWN_ENTRY, SPELLDOWN_ENTRY } from "./falldown/entry.tsx";
import { HAND_ENTRY } from "./hand/entry.tsx";
import { LISTEN_ENTRY } from "./listen/entry.tsx";
import { RAIN_ENTRY, STORM_ENTRY } from "./rain/entry.tsx";

export const GAMES: Readonly<Record<GameId, GameEntry>> = {
  rain: RAIN_ENTRY,
  storm: STORM_ENTRY,
  hand: HAND_ENTRY,
  falldown: FALLDOWN_ENTRY,
  spelldown: SPELLDOWN_ENTRY,
  listen: LISTEN_ENTRY,
};

/** The one that Play starts, and that every choice of game opens at. */
export const FIRST_GAME: GameId = "rain";

/** The title's cards. Each is a game, and any variant of it that its set-up offers. */
export const CARDS: readonly (readonly [GameId, ...GameId[]])[] = [
  ["rain", "storm"],
  ["hand"],
  ["falldown", "spelldown"],
];
