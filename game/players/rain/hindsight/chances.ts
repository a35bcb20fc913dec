import { FAMILIAR_WEIGHT } from "../../../rules/lexicon.ts";
import { textOf } from "../../../rules/letters.ts";
import type { PlayedWord } from "../../../rules/rain/state.ts";
import { actionForKey, pointsFor } from "../../../rules/rain/word.ts";
import { type ScoredWord, TICKS_PER_SECOND } from "../../../rules/rules.ts";
import { MODELS } from "../../models.ts";
import { fork, type LoneRound, tickRound } from "../lone_round.ts";

/** A word is in reach if the casual model player's fingers are fast enough for it. */
export const KEY_TICKS = TICKS_PER_SECOND / MODELS.casual.keysPerSecond;

/** The best of one sky hides the next best, which tells as much when the first is ruled out. */
const CHANCES_A_SKY = 3;

/** A word that the game may suggest. */
interface Suggestion extends ScoredWord {
  /** Its points, weighted by how likely the player is to know it. */
  readonly merit: number;
}

export function bestFirst(a: Suggestion, b: Suggestion): number {
  return b.merit - a.merit || b.word.length - a.word.length;
}

/** A word that could have been begun at one moment, and finished in time. */
export interface Chance extends Suggestion {
  /** The moment, on the run's ticks and on the level's clock. */
  readonly tick: number;
  readonly clock: number;
  /** The ids of its tiles, in the order typed. */
  readonly tiles: readonly number[];
}

/** The best words in reach in `round` as it stands, which is at `tick` of its run. */
export function chancesIn(round: LoneRound, tick: number): Chance[] {
  const chances: Chance[] = [];
  for (const suggestion of wordsInSky(round)) {
    const played = typeOut(fork(round), suggestion.word);
    if (!played) continue;
    const { points, tiles } = played;
    // A tile that was in the player's word, or yet to appear, could not be shown in this sky.
    if (!tiles.every((id) => round.state.falling.some((tile) => tile.id === id))) continue;
    // A storm's boost and its gold tiles count only once the word is played.
    const merit = suggestion.merit * points / suggestion.points;
    chances.push({ ...suggestion, points, merit, tick, clock: round.state.clock, tiles });
    if (chances.length === CHANCES_A_SKY) break;
  }
  return chances;
}

/** The words that the game may suggest from the falling letters, best first. */
function wordsInSky({ state, context }: LoneRound): Suggestion[] {
  const { lexicon, settings } = context;
  const letters = textOf(state.falling);
  const known = settings.difficulty === "easy" ? lexicon.children : lexicon.common;
  const own = lexicon.own?.wordsFrom(letters).filter((word) => lexicon.clean.has(word)) ?? [];
  const fit = known.wordsFrom(letters).filter((word) => !lexicon.slurs.has(word));
  return [...new Set([...own, ...fit])]
    .map((word) => {
      const points = pointsFor(word, context);
      const isFamiliar = lexicon.familiar.has(word) || own.includes(word);
      return { word, points, merit: isFamiliar ? points * FAMILIAR_WEIGHT : points };
    })
    .sort(bestFirst);
}

/** Clears the word in progress, then types `word` and Enter. Gives it as played if it scores. */
function typeOut(round: LoneRound, word: string): PlayedWord | undefined {
  const { state, context } = round;
  const before = state.round.words.length;
  const waitForKey = () => {
    for (let tick = 0; tick < KEY_TICKS; tick++) tickRound(round);
  };
  for (let left = state.word.length; left > 0; left--) {
    context.rules.act(state, "undo", context);
    waitForKey();
  }
  for (const letter of word) {
    const action = actionForKey(state, letter, context.lexicon.language);
    if (action === undefined) return undefined;
    context.rules.act(state, action, context);
    waitForKey();
  }
  context.rules.act(state, "submit", context);
  return state.round.words.slice(before).find((played) => played.word === word);
}
