/** Who plays each game, and what is noted of one run. */
import * as falldown from "../../game/players/falldown/cheap.ts";
import { createFalldownPlayer } from "../../game/players/falldown/player.ts";
import { createHandPlayer } from "../../game/players/hand/player.ts";
import { createListenPlayer } from "../../game/players/listen/player.ts";
import {
  type Model,
  MODELS,
  type Player,
  PLAYER_STREAM,
  playOut,
} from "../../game/players/models.ts";
import * as rain from "../../game/players/rain/cheap.ts";
import { rainPlayer } from "../../game/players/rain/model_player.ts";
import { FALLDOWN, SPELLDOWN } from "../../game/rules/falldown/rules.ts";
import { currentRules, type GameId } from "../../game/rules/games.ts";
import { HAND } from "../../game/rules/hand/rules.ts";
import type { Edition } from "../../game/rules/lexicon.ts";
import { RAIN, STORM } from "../../game/rules/rain/rules.ts";
import { isLevelPassed, type RainState } from "../../game/rules/rain/state.ts";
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
  readonly cheap: Readonly<Record<string, Strategy>>;
}

type CreatePlayer<G extends Game> = (model: Model, random: Random) => Player<G>;

/** The expert, settling for two-letter words. */
const TWO_LETTER_MODEL: Model = { ...MODELS.expert, longestWord: 2 };

/** The expert in all else. It is no cheap strategy, and has a goal of its own. */
export const UP_TO_FIVE = "words of up to five letters";

export const STRATEGIES: Readonly<Record<GameId, Strategies>> = {
  rain: {
    honest: strategy(RAIN, rainPlayer, levelsPassed),
    cheap: {
      "common two-letter words": strategy(RAIN, rain.twoLetterPlayer, levelsPassed),
      "all two-letter words": strategy(RAIN, rain.crammingPlayer, levelsPassed),
      "one word": strategy(RAIN, rain.oneWordPlayer, levelsPassed),
      "mashing keys": strategy(RAIN, rain.mashingPlayer, levelsPassed),
    },
  },
  storm: {
    honest: strategy(STORM, rainPlayer),
    cheap: {
      "all three-letter words": strategy(
        STORM,
        (model, random) => rain.shortestWordsPlayer(model, random, 3),
      ),
      "one word": strategy(STORM, rain.repeatingPlayer),
      "mashing keys": strategy(STORM, rain.mashingPlayer),
      "holding tiles": strategy(STORM, rain.holdingPlayer),
      [UP_TO_FIVE]: strategy(
        STORM,
        (model, random) => rainPlayer({ ...model, longestWord: 5 }, random),
      ),
    },
  },
  hand: {
    honest: strategy(HAND, createHandPlayer),
    cheap: {
      "common two-letter words": strategy(
        HAND,
        (_, random) => createHandPlayer(TWO_LETTER_MODEL, random),
      ),
    },
  },
  falldown: {
    honest: strategy(FALLDOWN, createFalldownPlayer),
    cheap: {
      "resting": strategy(FALLDOWN, falldown.createRestingPlayer),
      "mashing keys": strategy(FALLDOWN, falldown.createMashingPlayer),
    },
  },
  spelldown: {
    honest: strategy(SPELLDOWN, createFalldownPlayer),
    cheap: {
      "resting": strategy(SPELLDOWN, falldown.createRestingPlayer),
      "mashing keys": strategy(SPELLDOWN, falldown.createMashingPlayer),
      "common two-letter words": strategy(
        SPELLDOWN,
        (_, random) => createFalldownPlayer(TWO_LETTER_MODEL, random),
      ),
      "not reading": strategy(SPELLDOWN, falldown.createUnreadingPlayer),
    },
  },
  listen: { honest: strategy(currentRules("listen"), createListenPlayer), cheap: {} },
};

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

function strategy<G extends Game>(
  rules: Rules<G>,
  createPlayer: CreatePlayer<G>,
  countLevels?: (state: G["state"]) => number,
): Strategy {
  return (trial) => {
    const { outcome, ticks, pace, state } = playTrial(rules, createPlayer, trial);
    return {
      score: outcome.score,
      seconds: ticks / TICKS_PER_SECOND,
      hasEnded: pace === "over",
      levelsPassed: countLevels?.(state),
    };
  };
}

function levelsPassed(state: RainState): number {
  return state.round.plan.level - (isLevelPassed(state) ? 0 : 1);
}
