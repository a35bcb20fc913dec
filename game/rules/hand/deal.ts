/**
 * Letters come from the dictionary's sampler, and are drawn again until they keep the promise:
 *
 * - every hand has a third of vowels (rounded down), and can be played to its last letter;
 * - Easy spells one children's word;
 * - Normal spells one common word on the toss of a coin, and otherwise needs several;
 * - with an own list, each hand holds the list's next word, and grows if that word needs it to.
 */
import { inDecentOrder } from "../decency.ts";
import { textOf, type Tile } from "../letters.ts";
import type { Lexicon } from "../lexicon.ts";
import { createRandom, nextBelow, nextUint32, pick, type Random, shuffled } from "../random.ts";
import { type Holding, ownOffers } from "./offers.ts";
import { jumbled, tilesOf } from "./rack.ts";
import { type HandSettings, type HandSpec, MAX_HAND_SIZE, type Shape } from "./settings.ts";
import { usesUp } from "./split.ts";

export interface Deal extends Holding {
  /** In the order of `letters`, as they are laid out. */
  readonly tiles: readonly Tile[];
  /** The word of the player's own list that the hand was built around. */
  readonly ownWord: string | null;
}

/** The part of a run's context that decides its hands. */
export interface DealContext {
  readonly rules: { readonly spec: HandSpec };
  readonly seed: number;
  readonly settings: HandSettings;
  readonly lexicon: Lexicon;
}

interface Dealer extends Shape {
  readonly random: Random;
  readonly lexicon: Lexicon;
  readonly vocabulary: "children" | "common";
}

/** Each use of the seed has a stream of its own. */
export const STREAMS = { deal: 0, ownWords: 1, shuffle: 2 } as const;

const DRAWS = 400;
const FEW_LETTERS = 4;

/** Hand number `hand`, counted from 0. It depends on nothing that the player did. */
export function dealHand({ rules, seed, settings, lexicon }: DealContext, hand: number): Deal {
  const shape = settings.custom ?? rules.spec.shapes[settings.difficulty];
  const scoring = { bonus: rules.spec.fullHandBonus, language: settings.language };
  if (hand === 0 && settings.letters !== null) {
    const { letters } = settings;
    const shortest = Math.min(shape.shortest, letters.length);
    // Someone who sets GRAPES means GRAPES.
    const given = tilesOf(letters);
    const tiles = lexicon.clean.has(letters) ? given : inDecentOrder(lexicon, given);
    return {
      tiles,
      letters: textOf(tiles),
      size: tiles.length,
      shortest,
      ...scoring,
      ownWord: null,
    };
  }

  const random = createRandom(seed, STREAMS.deal, hand);
  const ownWord = ownWordFor(seed, settings.ownWords, hand);
  const shortest = Math.min(shape.shortest, ownWord?.length ?? shape.shortest);
  const level = settings.custom ? "custom" : settings.difficulty;
  const vocabulary = level === "easy" ? "children" : "common";
  const dealer: Dealer = { random, lexicon, vocabulary, size: shape.size, shortest };

  const drawn = ownWord === null ? drawHand(dealer, level) : drawAround(dealer, ownWord);
  const tiles = inDecentOrder(lexicon, tilesOf(textOf(jumbled(tilesOf(drawn), random, lexicon))));
  return { tiles, letters: textOf(tiles), size: tiles.length, shortest, ...scoring, ownWord };
}

function hasEnoughVowels({ lexicon }: Dealer, letters: string): boolean {
  const vowels = [...letters].filter((letter) => lexicon.language.vowels.includes(letter));
  return vowels.length >= Math.floor(letters.length / 3);
}

/** The list is gone through in a shuffled order, so no word returns before all have come. */
function ownWordFor(seed: number, ownWords: readonly string[], hand: number): string | null {
  const words = [...new Set(ownWords)].sort();
  return shuffled(createRandom(seed, STREAMS.ownWords), words)[hand % words.length] ?? null;
}

function drawHand(dealer: Dealer, level: HandSettings["difficulty"] | "custom"): string {
  const { random, size } = dealer;
  const words = dealer.lexicon[dealer.vocabulary];
  const isOneWord = (letters: string) => words.longestLength(letters) === size;

  let keepsPromise = (letters: string) => canUseUp(dealer, letters);
  if (level === "easy" || (level === "normal" && nextBelow(random, 2) === 0)) {
    keepsPromise = isOneWord;
  } else if (level === "normal") {
    keepsPromise = (letters) => !isOneWord(letters) && canUseUp(dealer, letters);
  }

  // Chance alone seldom finds, say, twelve letters that make one word. Then a word is picked.
  return draw(
    dealer,
    size,
    (letters) => hasEnoughVowels(dealer, letters) && keepsPromise(letters),
  ) ??
    pick(
      random,
      words.words().filter((word) => word.length === size && hasEnoughVowels(dealer, word)),
    );
}

/** `word` and as few more letters as keep the promise. If fifteen cannot, `word` alone. */
function drawAround(dealer: Dealer, word: string): string {
  const vowel = dealer.lexicon.language.vowels.charAt(0);
  for (let size = Math.max(dealer.size, word.length); size <= MAX_HAND_SIZE; size++) {
    const count = size - word.length;
    if (!hasEnoughVowels(dealer, word + vowel.repeat(count))) continue;
    if (count === 0) return word;
    const drawExtra = (beside: string) =>
      draw(
        dealer,
        count,
        (extra) => hasEnoughVowels(dealer, word + extra) && canUseUp(dealer, beside + extra),
      );
    // At best the extra letters make words of their own, so that playing `word` strands none.
    const extra = (count >= dealer.shortest ? drawExtra("") : undefined) ?? drawExtra(word);
    if (extra !== undefined) return word + extra;
  }
  return word;
}

function draw(
  { random, lexicon }: Dealer,
  count: number,
  isGood: (letters: string) => boolean,
): string | undefined {
  // A few letters come again and again, and their order makes no difference.
  const tried = new Set<string>();
  for (let tries = 0; tries < DRAWS; tries++) {
    let letters = "";
    while (letters.length < count) {
      letters += lexicon.accepted.sampleLetter(letters.length, nextUint32(random));
    }
    const key = count <= FEW_LETTERS ? [...letters].sort().join("") : letters;
    if (!tried.has(key) && isGood(letters)) return letters;
    tried.add(key);
  }
  return undefined;
}

function canUseUp({ lexicon, vocabulary, shortest }: Dealer, letters: string): boolean {
  // Where two words cannot fit, one must take every letter, and that is far quicker to ask.
  if (2 * shortest > letters.length && !lexicon.own) {
    return shortest <= letters.length &&
      lexicon[vocabulary].longestLength(letters) === letters.length;
  }
  const words = lexicon[vocabulary].wordsFrom(letters).filter(({ length }) => length >= shortest);
  return usesUp(letters, [...ownOffers(lexicon, { letters, shortest }), ...words]);
}
