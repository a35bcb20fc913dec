/** Ways to play Rain without looking for words. Each types as fast as the model that it is given. */
import { textOf } from "../../rules/letters.ts";
import { tileForLetter } from "../../rules/rain/state.ts";
import { refusalNow } from "../../rules/rain/word.ts";
import { TICKS_PER_SECOND } from "../../rules/rules.ts";
import { pick, type Random } from "../../rules/random.ts";
import { type Model, variedTicks } from "../models.ts";
import { type RainPlayer, rainPlayer } from "./model_player.ts";

/** Of the common words, about the most rewarding to wait for. Hard takes only the second. */
const PET_WORDS = ["cap", "crop"];

/** How long the holding player waits for its next letter. */
const MAX_HOLD_TICKS = 3 * TICKS_PER_SECOND;

/** `model` with nothing to search for: it only has to react. */
function unthinking(model: Model): Model {
  return { ...model, findWordMs: model.reactionMs };
}

/** Types the two-letter words that `model` knows, as soon as it sees them. */
export function twoLetterPlayer(model: Model, random: Random): RainPlayer {
  return rainPlayer(unthinking(model), random, (lexicon) => lexicon[model.knows].wordsFrom("??"));
}

/** A player who has learnt every two-letter word that scores: QI, ZA and XU too. */
export function crammingPlayer(model: Model, random: Random): RainPlayer {
  return rainPlayer(unthinking(model), random, ({ accepted }) => accepted.wordsFrom("??"));
}

/** Types one word whenever its letters are in the sky. */
export function oneWordPlayer(model: Model, random: Random): RainPlayer {
  let word = "";
  const play = rainPlayer(unthinking(model), random, () => [word]);
  return (session) => {
    word ||= PET_WORDS.find(({ length }) => length >= session.state.round.plan.shortestWord) ?? "";
    return play(session);
  };
}

/** Hits letters at random, and Enter as soon as it holds enough of them. */
export function mashingPlayer(model: Model, random: Random): RainPlayer {
  let wait = 0;
  let hasSubmitted = false;
  return ({ state, context }) => {
    if (state.phase === "scoreboard") return ["continue"];
    if (--wait > 0) return [];
    wait = variedTicks(random, 1000 / model.keysPerSecond);
    if (hasSubmitted && state.word.length > 0) return ["undo"];
    hasSubmitted = state.word.length >= state.round.plan.shortestWord;
    if (hasSubmitted) return ["submit"];
    if (state.phase === "calm" && state.falling.length === 0) return ["advance"];
    const tile = tileForLetter(state, pick(random, [...context.lexicon.language.alphabet]));
    return tile ? [tile.id] : [];
  };
}

/** Types words no longer than the model's, all of which it has learnt, as soon as it sees them. */
export function hastyPlayer(model: Model, random: Random): RainPlayer {
  return rainPlayer(unthinking(model), random, ({ clean }, letters) => clean.wordsFrom(letters));
}

/** Plays honestly for one word, then types that word whenever it can, counted or not. */
export function repeatingPlayer(model: Model, random: Random): RainPlayer {
  let pet: string | undefined;
  const play = rainPlayer(
    unthinking(model),
    random,
    (lexicon, letters) =>
      pet ? [pet] : lexicon[model.knows].wordsFrom(letters).filter(({ length }) => length <= 4),
  );
  return ({ state, context }) => {
    pet = state.round.words[0]?.word;
    return play({ state: { ...state, round: { ...state.round, words: [] } }, context });
  };
}

/**
 * Never looks for a word in the sky. It takes any tile that keeps its letters the start of a long
 * word, holds them for as long as that takes, and submits when the word can grow no further.
 */
export function holdingPlayer(model: Model, random: Random): RainPlayer {
  let wait = 0;
  let heldSince = 0;
  return ({ state, context }) => {
    if (state.phase === "scoreboard") return ["continue"];
    if (--wait > 0) return [];
    wait = variedTicks(random, 1000 / model.keysPerSecond + model.reactionMs);
    const text = textOf(state.word);
    const cursor = context.lexicon[model.knows].cursor().step(text);
    const tiles = state.falling.filter(({ letter }) => cursor?.next.includes(letter));
    if (tiles.length > 0 && text.length < model.longestWord) {
      heldSince = state.clock;
      return [pick(random, tiles).id];
    }
    const isStuck = !cursor?.next || state.clock - heldSince > MAX_HOLD_TICKS;
    if (!text || !isStuck) return [];
    return refusalNow(state, text, context) ? state.word.map(() => "undo") : ["submit"];
  };
}
