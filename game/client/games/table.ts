import type { GameId } from "../../rules/games.ts";
import type { GameView } from "../play/game_view.ts";
import { RAIN_VIEW } from "./rain/view.tsx";

export interface GameEntry {
  readonly name: string;
  readonly blurb: string;
  /** What a challenge promises its taker. */
  readonly sameDeal: string;
  loadView(): Promise<GameView>;
}

/** Rain comes with the page; the others are fetched when they are wanted. */
export const GAMES: Readonly<Record<GameId, GameEntry>> = {
  rain: {
    name: "Rain",
    blurb: "Catch falling letters",
    sameDeal: "The same letters fall for you",
    loadView: () => Promise.resolve(RAIN_VIEW),
  },
  hand: {
    name: "Hand",
    blurb: "Tiles, with no clock",
    sameDeal: "You are dealt the same hands",
    loadView: async () => (await import("./hand/view.tsx")).HAND_VIEW,
  },
  falldown: {
    name: "Falldown",
    blurb: "A 64×64 arcade drop",
    sameDeal: "The same rows rise for you",
    loadView: async () => (await import("./falldown/view.tsx")).FALLDOWN_VIEW,
  },
  spelldown: {
    name: "Spelldown",
    blurb: "Spell as you fall",
    sameDeal: "The same rows rise for you",
    loadView: async () => (await import("./falldown/view.tsx")).SPELLDOWN_VIEW,
  },
};
