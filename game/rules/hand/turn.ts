/** What a player can do with the tiles. Each returns whether the action was allowed. */
import { inDecentOrder } from "../decency.ts";
import { LONGEST_WORD, textOf, type Tile } from "../letters.ts";
import { type Refusal, refusalOf } from "../lexicon.ts";
import { createRandom } from "../random.ts";
import { type Context, totalPoints } from "../rules.ts";
import { STREAMS } from "./deal.ts";
import { firstHint, nextHint } from "./hint.ts";
import { holds, idForLetter, isPhantom, jumbled, phantomOf, shortageOf } from "./rack.ts";
import { sumOf } from "./score.ts";
import type { Hand, HandState } from "./state.ts";

/** Adds a tile to the word, or takes it out again if it is there. */
export function choose(state: HandState, id: number, { emit, lexicon }: Context<Hand>): boolean {
  const tile = state.rack.find((tile) => tile.id === id) ?? phantomOf(id, lexicon.language);
  if (!tile) return false;
  if (!isPhantom(tile) && holds(state.word, tile)) {
    state.word = relaid(state.word.filter((other) => other.id !== id), tile);
    emit({ type: "put-back", tiles: [tile] });
    return true;
  }

  if (state.word.length === LONGEST_WORD) return false;
  if (isPhantom(tile) && idForLetter(state, tile.letter, lexicon.language) !== id) return false;
  state.word.push(tile);
  const shortage = isPhantom(tile) &&
    shortageOf(textOf(state.rack), tile.letter.repeat(LONGEST_WORD));
  emit(
    shortage ? { type: "missing", shortage } : { type: "taken", tile, length: state.word.length },
  );
  return true;
}

/** A tile that comes free takes the place of a phantom of its letter. */
function relaid(word: readonly Tile[], freed: Tile): Tile[] {
  const index = word.findIndex((tile) => isPhantom(tile) && tile.letter === freed.letter);
  return index < 0 ? [...word] : word.with(index, freed);
}

export function putBack(state: HandState, count: number, { emit }: Context<Hand>): boolean {
  if (state.word.length === 0) return false;
  emit({ type: "put-back", tiles: state.word.splice(-count) });
  return true;
}

export function shuffle(state: HandState, { seed, lexicon, emit }: Context<Hand>): boolean {
  if (state.rack.length < 2) return false;
  const random = createRandom(seed, STREAMS.shuffle, state.shuffles++);
  state.rack = inDecentOrder(lexicon, jumbled(state.rack, random, lexicon));
  emit({ type: "shuffled", letters: textOf(state.rack) });
  return true;
}

/** Why the word being built would not score, or `undefined` if it would. */
export function refusalNow(state: HandState, { lexicon }: Context<Hand>): Refusal | undefined {
  if (state.word.some(isPhantom)) return "not-in-hand";
  return refusalOf(lexicon, textOf(state.word), state.attempt.deal.shortest);
}

/** Plays the word. A refused word costs nothing: its tiles go back to the rack. */
export function submit(state: HandState, context: Context<Hand>): boolean {
  if (state.word.length === 0) return false;
  const { word: tiles, attempt: { deal, words } } = state;
  const word = textOf(tiles);
  const refusal = refusalNow(state, context);
  state.word = [];
  if (refusal) {
    const shortage = shortageOf(textOf(state.rack), word);
    context.emit({ type: "refused", word, refusal, shortage, shortest: deal.shortest });
    return true;
  }

  const sum = sumOf(word, deal);
  words.push({ word, points: sum.points });
  // The tiles that are left close up, and so spell something new.
  state.rack = inDecentOrder(context.lexicon, state.rack.filter((tile) => !holds(tiles, tile)));
  state.hint = null;
  const own = context.lexicon.own?.has(word) ?? false;
  const left = textOf(state.rack);
  context.emit({ type: "scored", word, sum, tiles, own, total: totalPoints(words), left });
  return true;
}

export function giveHint(state: HandState, context: Context<Hand>): boolean {
  const hint = state.hint
    ? nextHint(state.hint)
    : firstHint(context, { ...state.attempt.deal, letters: textOf(state.rack) });
  if (hint) {
    state.hint = hint;
    state.attempt.hinted = true;
    context.emit({ type: "hinted", hint });
    return true;
  }
  if (state.hint) return false;
  context.emit({ type: "no-hint" });
  return true;
}
