import type { Edition } from "../rules/lexicon.ts";
import { createRandom, type Random } from "../rules/random.ts";
import { TICKS_PER_SECOND } from "../rules/rules.ts";
import { Session, type Setup } from "../rules/session.ts";
import { type Model, MODELS, type Player, PLAYER_STREAM, playOut } from "./models.ts";

/** Makes one game's player. Whoever holds one pairs it with that game, which the types cannot say. */
export type CreatePlayer = (model: Model, random: Random) => unknown;

const SLICE_TICKS = 2 * TICKS_PER_SECOND;
const MAX_TICKS = 30 * 60 * TICKS_PER_SECOND;

/**
 * Par is what the expert model scores on the same letters and settings. It yields after each short
 * slice of play, so that a page can go on drawing.
 */
export function* playPar(
  setup: Setup,
  edition: Edition,
  createPlayer: CreatePlayer,
): Generator<void, number> {
  const session = new Session(setup, edition);
  const expert = createPlayer(MODELS.expert, createRandom(setup.seed, PLAYER_STREAM)) as Player;
  for (let ticks = 0; ticks < MAX_TICKS && session.pace !== "over"; ticks += SLICE_TICKS) {
    playOut(session, expert, SLICE_TICKS);
    yield;
  }
  return session.outcome.score;
}
