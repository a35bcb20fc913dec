/** Ways to play Rain without looking for words. Each types as fast as the model that it is given. */
import { tileForLetter } from "../../rules/rain/state.ts";
import { pick, type Random } from "../../rules/random.ts";
import { type Model, variedTicks } from "../models.ts";
import { type RainPlayer, rainPlayer } from "./model_player.ts";

/** Of the common words, about the most rewarding to wait for. Hard takes only the second. */
const PET_WORDS = ["cap", "crop"];

/** `model` with nothing to search for: it only has to react. */
function unthinking(model: Model): Model {
  return { ...model, findWordMs: model.reactionMs };
}

/** Types the two-letter words that `model` knows, as soon as it sees them. */
export function twoLetterPlayer(model: Model, random: Random): RainPlayer {
  return rainPlayer(unthinking(model), random, (lexicon) => lexicon[model.knows].wordsFrom("??"));
}

/** The same, having learnt every two-letter word that scores: QI, ZA and XU too. */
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
