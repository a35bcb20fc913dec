/** Who plays each game, and what is noted of one run. */
import * as falldown from "../../game/players/falldown/cheap.ts";
import { createFalldownPlayer } from "../../game/players/falldown/player.ts";
import { createHandPlayer } from "../../game/players/hand/player.ts";
import { createListenPlayer } from "../../game/players/listen/player.ts";
import { type Model, type Player, PLAYER_STREAM, playOut } from "../../game/players/models.ts";
import * as rain from "../../game/players/rain/cheap.ts";
import { rainPlayer } from "../../game/players/rain/model_player.ts";
import { FALLDOWN, SPELLDOWN } from "../../game/rules/falldown/rules.ts";
import { currentRules, type GameId } from "../../game/rules/games.ts";
import { HAND } from "../../game/rules/hand/rules.ts";
import type { Edition } from "../../game/rules/lexicon.ts";
import { RAIN, STORM } from "../../game/rules/rain/rules.ts";
import { isLevelPassed } from "../../game/rules/rain/state.ts";
import { createRandom, type Random } from "../../game/rules/random.ts";
import { type Game, type Rules, TICKS_PER_SECOND } from "../../game/rules/rules.ts";
import { createSetup, Session } from "../../game/rules/session.ts";
import type { Difficulty } from "../../game/rules/settings.ts";

export interface Run {
  readonly score: number;
  readonly seconds: number;
  /** False if the run was still going after an hour. */
  readonly hasEnded: boolean;
  /** In Rain alone. */
  readonly levelsPassed?: number;
}

export interface Trial {
  readonly edition: Edition;
  readonly difficulty: Difficulty;
  readonly model: Model;
  readonly seed: number;
}

export type Strategy = (trial: Trial) => Run;

interface Strategies {
  readonly honest: Strategy;
  readonly cheap: ReadonlyMap<string, Strategy>;
}

type CreatePlayer<G extends Game> = (model: Model, random: Random) => Player<G>;

/** The expert in all else. It is no cheap strategy, and has a goal of its own. */
export const UP_TO_FIVE = "words of up to five letters";

export const STRATEGIES: Readonly<Record<GameId, Strategies>> = {
  rain: strategies(RAIN, rainPlayer, {
    "common two-letter words": rain.twoLetterPlayer,
    "all two-letter words": rain.crammingPlayer,
    "one word": rain.oneWordPlayer,
    "mashing keys": rain.mashingPlayer,
  }, (state) => state.round.plan.level - (isLevelPassed(state) ? 0 : 1)),
  storm: strategies(STORM, rainPlayer, {
    "all three-letter words": upTo(3, rain.hastyPlayer),
    "one word": rain.repeatingPlayer,
    "mashing keys": rain.mashingPlayer,
    "holding tiles": rain.holdingPlayer,
    [UP_TO_FIVE]: upTo(5, rainPlayer),
  }),
  hand: strategies(HAND, createHandPlayer, {
    "common two-letter words": upTo(2, createHandPlayer),
  }),
  falldown: strategies(FALLDOWN, createFalldownPlayer, {
    "resting": falldown.createRestingPlayer,
    "mashing keys": falldown.createMashingPlayer,
  }),
  spelldown: strategies(SPELLDOWN, createFalldownPlayer, {
    "resting": falldown.createRestingPlayer,
    "mashing keys": falldown.createMashingPlayer,
    "common two-letter words": upTo(2, createFalldownPlayer),
    "not reading": falldown.createUnreadingPlayer,
  }),
  listen: strategies(currentRules("listen"), createListenPlayer, {}),
};

/** The same player, settling for words of at most `longestWord` letters. */
function upTo<P>(longestWord: number, create: (model: Model, random: Random) => P): typeof create {
  return (model, random) => create({ ...model, longestWord }, random);
}

function strategies<G extends Game>(
  rules: Rules<G>,
  honest: CreatePlayer<G>,
  cheap: Readonly<Record<string, CreatePlayer<G>>>,
  countLevels?: (state: G["state"]) => number,
): Strategies {
  const strategy = (createPlayer: CreatePlayer<G>): Strategy => (trial) => {
    const { outcome: { score }, ticks, pace, state } = playTrial(rules, createPlayer, trial);
    const seconds = ticks / TICKS_PER_SECOND;
    return { score, seconds, hasEnded: pace === "over", levelsPassed: countLevels?.(state) };
  };
  const named = Object.entries(cheap).map(([name, player]) => [name, strategy(player)] as const);
  return { honest: strategy(honest), cheap: new Map(named) };
}

/** Plays one whole run through the real rules. */
export function playTrial<G extends Game>(
  rules: Rules<G>,
  createPlayer: CreatePlayer<G>,
  { edition, difficulty, model, seed }: Trial,
): Session<G> {
  const settings: Partial<G["settings"]> = {};
  settings.difficulty = difficulty;
  settings.language = edition.language.code;
  const session = new Session(createSetup(rules, seed, settings), edition);
  return playOut(session, createPlayer(model, createRandom(seed, PLAYER_STREAM)));
}
