/** What Rain's dealer puts in the sky, measured through the real rules. */
import { MODELS } from "../../game/players/models.ts";
import { playRound } from "../../game/players/rain/lone_round.ts";
import { rainPlayer } from "../../game/players/rain/model_player.ts";
import { textOf, wordValue } from "../../game/rules/letters.ts";
import type { Edition } from "../../game/rules/lexicon.ts";
import { dealSky } from "../../game/rules/rain/dealer.ts";
import { planLevel } from "../../game/rules/rain/levels.ts";
import { RAIN } from "../../game/rules/rain/rules.ts";
import type { Rain, Round } from "../../game/rules/rain/state.ts";
import { type Context, TICKS_PER_SECOND, totalPoints } from "../../game/rules/rules.ts";
import { createSetup, Session } from "../../game/rules/session.ts";
import type { Difficulty } from "../../game/rules/settings.ts";
import { playTrial } from "./runs.ts";

export interface DealerFigures {
  readonly language: string;
  readonly difficulty: Difficulty;
  /** The words that the dealer promises on this difficulty. */
  readonly tier: "children" | "common";
  /** The share of moments at which the sky holds such a word of at least so many letters. */
  readonly holdsWordOf: { readonly 4: number; readonly 5: number; readonly 6: number };
  readonly noVowelRate: number;
  /** The share of tiles that are worth `RARE_VALUE` or more. */
  readonly rareLetterRate: number;
  readonly tilesPerLevel: number;
  readonly pointsPerLevel: number;
}

/** How Normal went for a player with common words alone. */
export interface Winnability {
  readonly winRate: number;
  /** The fewest points by which any level's target was passed. */
  readonly narrowestMargin: number;
}

/** A letter that is worth this much is rare: in English, J, Q, X and Z. */
const RARE_VALUE = 8;

/** The sky starts empty, and is judged once it has had time to fill. */
const FILLING_TICKS = 5 * TICKS_PER_SECOND;

/** Watches one level of each seed, taking nothing. The seeds go round the ten levels in turn. */
export function measureDealer(
  edition: Edition,
  difficulty: Difficulty,
  seeds: number,
): DealerFigures {
  const { language } = edition;
  const { context, state } = new Session(
    createSetup(RAIN, 0, { difficulty, language: language.code }),
    edition,
  );
  const { lexicon, settings } = context;
  const { tier } = state.round.plan.promise;
  const rounds = Array.from({ length: seeds }, (_, seed): Round => {
    const plan = planLevel(RAIN.spec, settings, seed % state.round.plan.levels + 1);
    return { plan, attempt: 0, sky: dealSky({ seed, lexicon, plan, attempt: 0 }), words: [] };
  });
  const skies = rounds.flatMap((round) => [...ticksBySky(round, context)]);
  const ticksWhen = (holds: (letters: string) => boolean) =>
    skies.reduce((sum, [letters, ticks]) => holds(letters) ? sum + ticks : sum, 0);
  const shareWhen = (holds: (letters: string) => boolean) =>
    ticksWhen(holds) / ticksWhen(() => true);
  const shareWithWord = (length: number) =>
    shareWhen((letters) => lexicon[tier].longestLength(letters, length) >= length);
  const tiles = textOf(rounds.flatMap(({ sky }) => sky.drops));
  return {
    language: language.code,
    difficulty,
    tier,
    holdsWordOf: { 4: shareWithWord(4), 5: shareWithWord(5), 6: shareWithWord(6) },
    noVowelRate: shareWhen((letters) =>
      ![...language.vowels].some((vowel) => letters.includes(vowel))
    ),
    rareLetterRate: [...tiles].filter((tile) => wordValue(tile, language) >= RARE_VALUE).length /
      tiles.length,
    tilesPerLevel: tiles.length / seeds,
    pointsPerLevel: wordValue(tiles, language) / seeds,
  };
}

/** For how many ticks the sky holds each set of letters. */
function ticksBySky(round: Round, context: Context<Rain>): Map<string, number> {
  const ticks = new Map<string, number>();
  playRound(round, context, ({ state }) => {
    const letters = textOf(state.falling);
    if (state.clock >= FILLING_TICKS) ticks.set(letters, (ticks.get(letters) ?? 0) + 1);
    return [];
  });
  return ticks;
}

/** Plays Normal as the expert does, but with no slips: one might happen on an uncommon word. */
export function measureWinnability(edition: Edition, seeds: number): Winnability {
  const model = { ...MODELS.expert, slipPercent: 0 };
  const margins = Array.from({ length: seeds }, (_, seed) => {
    const trial = { edition, difficulty: "normal", model, seed } as const;
    const { state, context: { lexicon } } = playTrial(RAIN, rainPlayer, trial);
    return Math.min(
      ...state.finished.map(({ words, plan }) =>
        totalPoints(words.filter(({ word }) => lexicon.common.has(word))) - plan.target
      ),
    );
  });
  return {
    winRate: margins.filter((margin) => margin >= 0).length / seeds,
    narrowestMargin: margins.reduce((a, b) => Math.min(a, b)),
  };
}
