/** Runs for tests to look at. Nothing else imports this. */
import { currentRules, type GameId } from "../rules/games.ts";
import { createRandom, type Random } from "../rules/random.ts";
import type { Session } from "../rules/session.ts";
import type { Settings } from "../rules/settings.ts";
import { startSession } from "../rules/testing.ts";
import { createFalldownPlayer } from "./falldown/player.ts";
import { createHandPlayer } from "./hand/player.ts";
import { createListenPlayer } from "./listen/player.ts";
import { type Model, MODELS, type Player, playOut } from "./models.ts";
import { rainPlayer } from "./rain/model_player.ts";

const PLAYERS: Readonly<Record<GameId, (model: Model, random: Random) => unknown>> = {
  rain: rainPlayer,
  storm: rainPlayer,
  hand: createHandPlayer,
  falldown: createFalldownPlayer,
  spelldown: createFalldownPlayer,
  listen: createListenPlayer,
};

interface ModelRunOptions {
  readonly model?: Model;
  readonly settings?: Partial<Settings>;
  /** Stop after this many ticks, rather than at the end. */
  readonly ticks?: number;
}

/** A run of any game by a model player, the casual one unless told. */
export function modelRun(game: GameId, seed: number, options: ModelRunOptions = {}): Session {
  const { model = MODELS.casual, settings, ticks } = options;
  // The table pairs each game with its own player, which the types cannot say.
  const player = PLAYERS[game](model, createRandom(seed)) as Player;
  return playOut(startSession(currentRules(game), seed, settings), player, ticks);
}
