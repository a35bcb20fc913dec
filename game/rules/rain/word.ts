import { LONGEST_WORD, spell, wordValue } from "../letters.ts";
import { refusalOf } from "../lexicon.ts";
import type { Context } from "../rules.ts";
import { type Rain, type RainState, roundScore } from "./state.ts";

export function takeTile(state: RainState, id: number, { emit }: Context<Rain>): boolean {
  const tile = state.falling.find((tile) => tile.id === id);
  if (!tile || state.word.length >= LONGEST_WORD) return false;
  state.falling = state.falling.filter((other) => other !== tile);
  state.word.push(tile);
  emit({ type: "taken", tile, word: spell(state.word) });
  return true;
}

/** Returns the last tile to where it would be by now, which may be under water. */
export function putBackTile(state: RainState, { emit }: Context<Rain>): boolean {
  const tile = state.word.pop();
  if (!tile) return false;
  if (state.clock - tile.bornAt >= state.round.plan.fallTicks) {
    emit({ type: "sank", tile });
  } else {
    state.falling = [...state.falling, tile].sort((a, b) =>
      a.bornAt - b.bornAt || a.column - b.column
    );
    emit({ type: "put-back", tile });
  }
  return true;
}

/** What `word` scores under the rules of a run. */
export function pointsFor(word: string, { rules, lexicon }: Context<Rain>): number {
  return rules.spec.wordPoints(wordValue(word, lexicon.language), word.length);
}

export function submitWord(state: RainState, context: Context<Rain>): boolean {
  const { emit, lexicon } = context;
  const { round, word: tiles } = state;
  if (tiles.length === 0) return false;
  const word = spell(tiles);
  const shortest = round.plan.shortestWord;
  const refusal = refusalOf(lexicon, word, shortest);
  if (refusal) {
    const canCorrect = round.plan.forgiving && state.clock < round.plan.ticks;
    if (!canCorrect) state.word = [];
    emit({ type: "refused", word, refusal, shortest, lost: canCorrect ? [] : tiles });
    return true;
  }
  const points = pointsFor(word, context);
  round.words.push({ word, points, at: state.clock, tiles: tiles.map((tile) => tile.id) });
  state.word = [];
  const score = roundScore(round);
  emit({ type: "scored", word, points, tiles, score });
  if (score >= round.plan.target && score - points < round.plan.target) {
    emit({ type: "target-met" });
  }
  return true;
}
