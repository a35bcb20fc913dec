import type { Language } from "../language.ts";
import { LONGEST_WORD, textOf, wordValue } from "../letters.ts";
import { type Refusal, refusalOf } from "../lexicon.ts";
import { bestWord, type Context } from "../rules.ts";
import { BLANK } from "./drops.ts";
import { boostFor, ebb, setMultiplier, sinkingAge } from "./flood.ts";
import { type Rain, type RainState, roundScore, tileForLetter } from "./state.ts";

/**
 * The action for a key: the tile with its letter, or else a blank. A blank that is typed stands for
 * that letter, which a negative action names. One that is tapped is settled with its word.
 */
export function actionForKey(
  state: RainState,
  letter: string,
  { alphabet }: Language,
): number | undefined {
  const place = alphabet.indexOf(letter);
  const hasBlank = place >= 0 && tileForLetter(state, BLANK) !== undefined;
  return tileForLetter(state, letter)?.id ?? (hasBlank ? -1 - place : undefined);
}

export function takeTile(state: RainState, id: number, { emit, lexicon }: Context<Rain>): boolean {
  const found = id < 0 ? tileForLetter(state, BLANK) : state.falling.find((tile) => tile.id === id);
  const letter = id < 0 ? lexicon.language.alphabet[-1 - id] : found?.letter;
  if (!found || !letter || state.word.length >= LONGEST_WORD) return false;
  // One open blank has few enough readings to try them all.
  if (letter === BLANK && textOf(state.word).includes(BLANK)) return false;
  state.falling = state.falling.filter((other) => other !== found);
  const tile = id < 0 ? { ...found, letter } : found;
  state.word.push(tile);
  emit({ type: "taken", tile, word: textOf(state.word) });
  return true;
}

/** Returns the last tile to where it would be by now, which may be under water. */
export function putBackTile(state: RainState, { emit }: Context<Rain>): boolean {
  const last = state.word.pop();
  if (!last) return false;
  const tile = last.kind === "blank" ? { ...last, letter: BLANK } : last;
  if (state.clock - tile.bornAt >= sinkingAge(state)) {
    emit({ type: "sank", tile });
  } else {
    state.falling = [...state.falling, tile].sort((a, b) =>
      a.bornAt - b.bornAt || a.column - b.column
    );
    emit({ type: "put-back", tile });
  }
  return true;
}

/** What `word` scores under the rules of a run, before any multiplier. */
export function pointsFor(word: string, { rules, lexicon }: Context<Rain>): number {
  return rules.spec.wordPoints(wordValue(word, lexicon.language), word.length);
}

/** What the tiles taken can spell: one text, or with an open blank one for each letter. */
export function readingsOf({ word }: RainState, { lexicon }: Context<Rain>): string[] {
  const text = textOf(word);
  if (!text.includes(BLANK)) return [text];
  return [...lexicon.language.alphabet].map((letter) => text.replace(BLANK, letter));
}

/** Why `word` would not score now. In a storm each word counts once. */
export function refusalNow(
  state: RainState,
  word: string,
  { lexicon }: Context<Rain>,
): Refusal | undefined {
  const isRepeat = state.flood && state.round.words.some((played) => played.word === word);
  return isRepeat ? "already-played" : refusalOf(lexicon, word, state.round.plan.shortestWord);
}

/**
 * The word that the tiles taken would be played as. An open blank makes the best familiar one that
 * scores, or else one that was played already, so that its refusal gives the real reason.
 */
export function wordInTray(state: RainState, context: Context<Rain>): string {
  const text = textOf(state.word);
  if (!text.includes(BLANK)) return text;
  const { own, common, clean } = context.lexicon;
  const readings = readingsOf(state, context);
  const words = readings
    .filter((word) => !refusalNow(state, word, context))
    .map((word) => ({ word, points: pointsFor(word, context) }));
  const best = [own, common, clean].map((tier) =>
    bestWord(words.filter(({ word }) => tier?.has(word)))
  );
  const isRepeat = (word: string) => refusalNow(state, word, context) === "already-played";
  return best.find(Boolean)?.word ?? readings.find(isRepeat) ?? text;
}

export function submitWord(state: RainState, context: Context<Rain>): boolean {
  const { emit } = context;
  const { round, word: tiles } = state;
  if (tiles.length === 0) return false;
  const word = wordInTray(state, context);
  const shortest = round.plan.shortestWord;
  const refusal = refusalNow(state, word, context);
  if (refusal) {
    const canCorrect = round.plan.forgiving && state.clock < round.plan.ticks;
    if (!canCorrect) state.word = [];
    emit({ type: "refused", word, refusal, shortest, lost: canCorrect ? [] : tiles });
    if (state.flood) setMultiplier(state.flood, 1, context);
    return true;
  }
  const points = pointsFor(word, context) * boostFor(state, tiles);
  round.words.push({ word, points, at: state.clock, tiles: tiles.map((tile) => tile.id) });
  state.word = [];
  const score = roundScore(round);
  emit({ type: "scored", word, points, tiles, score });
  ebb(state, tiles, context);
  if (score >= round.plan.target && score - points < round.plan.target) {
    emit({ type: "target-met" });
  }
  return true;
}
