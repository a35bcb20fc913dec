import { readsRude } from "../../rules/decency.ts";
import { textOf } from "../../rules/letters.ts";
import type { Lexicon } from "../../rules/lexicon.ts";
import { BLANK, type Drop } from "../../rules/rain/drops.ts";
import { sinkingAge } from "../../rules/rain/flood.ts";
import { BATCH_TICKS } from "../../rules/rain/spec.ts";
import { type Rain, type RainState, tileForLetter } from "../../rules/rain/state.ts";
import { actionForKey, pointsFor } from "../../rules/rain/word.ts";
import { nextBelow, pick, type Random } from "../../rules/random.ts";
import { type Action, bestWord, type Context, type ScoredWord } from "../../rules/rules.ts";
import type { Session } from "../../rules/session.ts";
import { type Model, slips, variedTicks } from "../models.ts";

/** A `Player` that needs no more of a session than this, so that it can also play a lone level. */
export type RainPlayer = (
  session: Pick<Session<Rain>, "state" | "context">,
) => readonly Action<Rain>[];

/** The words that a player can see in some letters. */
export type Vocabulary = (lexicon: Lexicon, letters: string) => readonly string[];

/** A word being typed. Its times count from the moment that it was found. */
interface Typing {
  readonly letters: string;
  /** When each letter is typed, and after them Enter. */
  readonly keyTicks: readonly number[];
  typed: number;
  ticks: number;
}

/**
 * A model player of Rain. It looks for as long as it takes to find a word, picks one that it can
 * finish in time, and types it; with none to pick, it looks on until the next batch. It does not
 * correct a slip, and takes any tiles that a refusal leaves back while it looks again. In Calm it
 * moves the sky at the clock's pace while it looks, and holds it still while it types. In a
 * storm it repeats no word, and counts a gold tile when it picks the best.
 */
export function rainPlayer(
  model: Model,
  random: Random,
  vocabulary: Vocabulary = (lexicon, letters) => lexicon[model.knows].wordsFrom(letters),
): RainPlayer {
  const keyDelay = () => variedTicks(random, 1000 / model.keysPerSecond);
  let looked = 0;
  let toLook = variedTicks(random, model.findWordMs);
  let nextUndo = 0;
  let typing: Typing | undefined;

  function lookAfresh(): void {
    typing = undefined;
    looked = 0;
    toLook = variedTicks(random, model.findWordMs);
    nextUndo = keyDelay();
  }

  function findWord(state: RainState, context: Context<Rain>): Typing | undefined {
    const { lexicon } = context;
    const keyTicks = [0];
    for (let ticks = 0; keyTicks.length <= model.longestWord;) keyTicks.push(ticks += keyDelay());
    const played = new Set(state.flood ? state.round.words.map(({ word }) => word) : []);
    const words = vocabulary(lexicon, textOf(state.falling)).filter((word) =>
      word.length >= state.round.plan.shortestWord && word.length <= model.longestWord &&
      !played.has(word) && canType(state, word, keyTicks)
    );
    const usesGold = (word: string) =>
      [...word].some((letter) => tileForLetter(state, letter)?.kind === "gold");
    const word = choose(
      words.map((word) => ({ word, points: pointsFor(word, context) * (usesGold(word) ? 2 : 1) })),
      model,
      random,
    );
    if (word === undefined) return undefined;
    const letters = slips(random, model) ? misspell(word, state, lexicon, random) : word;
    return { letters, keyTicks, typed: 0, ticks: 0 };
  }

  function look(state: RainState, context: Context<Rain>): Action<Rain>[] {
    looked++;
    if (state.word.length > 0) {
      if (looked < nextUndo) return [];
      nextUndo = looked + keyDelay();
      return ["undo"];
    }
    if (looked >= toLook) {
      typing = findWord(state, context);
      if (typing) return type(state, typing, context);
      toLook = looked + BATCH_TICKS - state.clock % BATCH_TICKS;
    }
    return state.phase === "calm" && looked % BATCH_TICKS === 0 ? ["advance"] : [];
  }

  function type(state: RainState, word: Typing, { lexicon }: Context<Rain>): Action<Rain>[] {
    if (word.ticks++ !== word.keyTicks[word.typed]) return [];
    const letter = word.letters[word.typed++];
    if (letter === undefined) {
      lookAfresh();
      return ["submit"];
    }
    const action = actionForKey(state, letter, lexicon.language);
    return action === undefined ? [] : [action];
  }

  return ({ state, context }) => {
    if (state.phase === "playing" || state.phase === "calm") {
      return typing ? type(state, typing, context) : look(state, context);
    }
    if (state.phase !== "scoreboard") return [];
    lookAfresh();
    return ["continue"];
  };
}

/**
 * Whether every key of `word` would find one of the tiles now in the sky. `keyTicks` says how long
 * from now each key comes.
 */
function canType(state: RainState, word: string, keyTicks: readonly number[]): boolean {
  const { phase, clock, falling, round: { plan } } = state;
  const age = sinkingAge(state);
  const taken: Drop[] = [];
  return [...word].every((letter, index) => {
    const then = phase === "calm" ? clock : clock + (keyTicks[index] ?? Infinity);
    const find = (wanted: string) =>
      falling.find((tile) =>
        tile.letter === wanted && then - tile.bornAt < age && !taken.includes(tile)
      );
    const tile = find(letter) ?? find(BLANK);
    if (tile) taken.push(tile);
    return tile !== undefined && then < plan.ticks;
  });
}

function choose(
  words: readonly ScoredWord[],
  { picks }: Model,
  random: Random,
): string | undefined {
  if (words.length === 0) return undefined;
  if (picks === "random") return pick(random, words).word;
  return bestWord(words)?.word;
}

/** `word` with one letter changed for another in the sky, or left out if there is no other. */
function misspell(word: string, { falling }: RainState, lexicon: Lexicon, random: Random): string {
  const index = nextBelow(random, word.length);
  const swap = (letter: string) => word.slice(0, index) + letter + word.slice(index + 1);
  const count = (text: string, letter: string) => text.split(letter).length - 1;
  const sky = textOf(falling);
  const wrong = [...sky]
    .filter((letter) =>
      letter !== word[index] && letter !== BLANK && count(sky, letter) > count(word, letter)
    )
    .map(swap)
    // People watch the models play, so no slip may spell something rude.
    .filter((slip) => !readsRude(lexicon, slip));
  if (wrong.length > 0) return pick(random, wrong);
  return readsRude(lexicon, swap("")) ? word : swap("");
}
