import { idForLetter } from "../../rules/hand/rack.ts";
import { scored } from "../../rules/hand/score.ts";
import type { Hand } from "../../rules/hand/state.ts";
import { textOf } from "../../rules/letters.ts";
import { nextBelow, pick, type Random } from "../../rules/random.ts";
import { type Action, bestWord } from "../../rules/rules.ts";
import type { Session } from "../../rules/session.ts";
import { type Model, type Player, slips, variedTicks } from "../models.ts";

/** A model player: it looks for a word, types it, and finishes the hand when it knows no more. */
export function createHandPlayer(model: Model, random: Random): Player<Hand> {
  /** The letters still to type, or `undefined` while it looks for a word. */
  let toType: string[] | undefined;
  let wait = variedTicks(random, model.findWordMs);

  function nextAction(session: Session<Hand>): Action<Hand> {
    const { state, context: { settings, lexicon: { language } } } = session;
    if (state.phase === "hand-over") return "ready";
    if (state.phase === "review") return state.attempt.hand + 1 < settings.hands ? "next" : "end";

    if (!toType) {
      const word = chooseWord(session, model, random);
      if (word === undefined) return "finish";
      toType = slips(random, model) ? misspelled(word, language.alphabet, random) : [...word];
    }
    const letter = toType.shift();
    if (letter !== undefined) return idForLetter(state, letter, language);
    toType = undefined;
    return "submit";
  }

  return (session) => {
    if (--wait > 0) return [];
    const action = nextAction(session);
    wait = variedTicks(random, toType ? 1000 / model.keysPerSecond : model.findWordMs);
    return [action];
  };
}

function chooseWord(
  { state, context }: Session<Hand>,
  model: Model,
  random: Random,
): string | undefined {
  const { deal } = state.attempt;
  const words = context.lexicon[model.knows].wordsFrom(textOf(state.rack))
    .filter(({ length }) => length >= deal.shortest && length <= model.longestWord);
  if (model.picks === "best") return bestWord(words.map((word) => scored(word, deal)))?.word;
  return words.length > 0 ? pick(random, words) : undefined;
}

function misspelled(word: string, alphabet: string, random: Random): string[] {
  const index = nextBelow(random, word.length);
  const others = [...alphabet].filter((letter) => letter !== word[index]);
  return [...word].with(index, pick(random, others));
}
