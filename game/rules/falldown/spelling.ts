/**
 * Spelldown's letters. The word so far can always grow into one that the game may offer: a word
 * that cannot is banked at once, and any other letters are dropped.
 */
import type { CoreDictionary } from "../../../wasm/types.ts";
import { readsRude } from "../decency.ts";
import type { Language } from "../language.ts";
import { LONGEST_WORD, SHORTEST_WORD, textOf, wordValue } from "../letters.ts";
import { isRude, type Lexicon, refusalOf } from "../lexicon.ts";
import { createRandom, nextBelow, pick, pickWeighted, type Random } from "../random.ts";
import { TICKS_PER_SECOND } from "../rules.ts";
import type { Difficulty } from "../settings.ts";
import { rungAt } from "./curve.ts";
import { prolong } from "./items.ts";
import { addPoints, worth } from "./score.ts";
import {
  type FalldownContext,
  type FalldownState,
  type Gap,
  MYSTERY,
  nextRowOf,
  type Row,
} from "./state.ts";

const LETTER_STREAM = 2;
const MAX_PUSH = 60;
const SLOW_TICKS_A_LETTER = { easy: 60, normal: 60, hard: 36 } as const;
const DEAD_END_RUSH_TICKS = 4 * TICKS_PER_SECOND;

/** How often a gap besides the promised one leads nowhere: at top speed, and less for each rung. */
const DECOY_PERCENT = { atTop: 90, perRung: 2 } as const;

export function wordPoints(word: string, language: Language): number {
  return wordValue(word, language) * word.length;
}

/** Cells that a word pushes the rows back. Only long words repay the time spent reading letters. */
function pushFor({ length }: string): number {
  return length < 4 ? length : Math.min(MAX_PUSH, 12 * (length - 3));
}

/** Ticks for which the rows are slow after a word. */
function slowFor({ length }: string, difficulty: Difficulty): number {
  return length < 5 ? 0 : Math.min(8, length) * SLOW_TICKS_A_LETTER[difficulty];
}

export function canBank(word: string, lexicon: Lexicon): boolean {
  return refusalOf(lexicon, word, SHORTEST_WORD) === undefined;
}

export function bankWord(state: FalldownState, context: FalldownContext): void {
  const banked = {
    word: state.word,
    points: worth(state, wordPoints(state.word, context.lexicon.language)),
  };
  state.words.push(banked);
  state.pushBack += pushFor(banked.word);
  prolong(state, "slow", slowFor(banked.word, context.settings.difficulty));
  state.word = "";
  context.emit({ type: "word-banked", ...banked });
  addPoints(state, banked.points, context);
}

export function takeLetter(state: FalldownState, letter: string, context: FalldownContext): void {
  const word = state.word += letter;
  const isWord = canBank(word, context.lexicon);
  const canGrow = word.length < LONGEST_WORD &&
    guidesOf(context).some((guide) => guide.cursor().step(word)?.next);
  if (isWord || canGrow) {
    context.emit({ type: "letter-taken", word, isWord, x: state.ball.x, y: state.ball.y });
    if (!canGrow) bankWord(state, context);
  } else {
    state.word = "";
    // Without this, the nearest gap, unread, would be the best way to play.
    prolong(state, "rush", DEAD_END_RUSH_TICKS);
    context.emit({ type: "dead-end", letters: word });
  }
}

/** Letters the next row's gaps. One that the ball can roll straight to continues the word. */
export function offerLetters(state: FalldownState, context: FalldownContext): void {
  const row = nextRowOf(state);
  const random = createRandom(context.seed, LETTER_STREAM, row.id, state.word.length);
  const promised = pick(random, gapsBeside(row, state.ball.x));
  const leads = leadsFrom(state.word, context);
  const decoys = decoysFor(state.word, context.lexicon);
  const rung = rungAt(state.variant, context.settings.difficulty, state.level);
  const decoyPercent = DECOY_PERCENT.atTop - rung * DECOY_PERCENT.perRung;
  const first = promised.letter = draw(random, leads) ?? "";
  for (const gap of row.gaps) {
    if (gap === promised) continue;
    const wantsDecoy = nextBelow(random, 100) < decoyPercent;
    const [preferred, other] = wantsDecoy ? [decoys, leads] : [leads, decoys];
    gap.letter = draw(random, preferred) ?? draw(random, other) ?? first;
  }
  // Replays steer by place, so a letter can be neither moved nor changed. It can be hidden.
  const spare = row.gaps.find((gap) => gap !== promised);
  if (spare && readsRude(context.lexicon, textOf(row.gaps))) {
    spare.hidden = spare.letter;
    spare.letter = MYSTERY;
  }
}

/** The nearest gap on each side of `x`. */
export function gapsBeside({ gaps }: Row, x: number): Gap[] {
  return [gaps.findLast((gap) => gap.x <= x), gaps.find((gap) => gap.x > x)]
    .filter((gap) => gap !== undefined);
}

/** The words that the gaps lead to. */
function guidesOf({ lexicon }: FalldownContext): CoreDictionary[] {
  return lexicon.own ? [lexicon.common, lexicon.own] : [lexicon.common];
}

/** Letters, each with its weight. */
type Bag = Map<string, number>;

/** The letters that continue `word`, weighted towards familiar words and open choices. */
function leadsFrom(word: string, { lexicon, settings }: FalldownContext): Bag {
  const leads: Bag = new Map();
  const sources = [
    [lexicon.common, 1],
    [lexicon.children, settings.difficulty === "easy" ? 30 : 4],
    [lexicon.own, 2000],
  ] as const;
  for (const [words, weight] of sources) {
    const cursor = words?.cursor().step(word);
    for (const letter of cursor?.next ?? "") {
      const after = cursor?.step(letter);
      const choices = (after?.next.length ?? 0) + (after?.isWord ? 3 : 0);
      leads.set(letter, (leads.get(letter) ?? 0) + weight * choices);
    }
  }
  // A polite word can begin with a rude one. Go that way only when there is no other.
  const polite = [...leads].filter(([letter]) => !isRude(lexicon, word + letter));
  return polite.length > 0 ? new Map(polite) : leads;
}

/** The letters that continue no word at all, so that knowing a rare word is never punished. */
function decoysFor(word: string, { language, accepted, own }: Lexicon): Bag {
  const live = [accepted, own].map((words) => words?.cursor().step(word)?.next ?? "").join("");
  const dead = [...language.alphabet].filter((letter) => !live.includes(letter));
  return new Map(dead.map((letter) => [letter, wordValue(letter, language) > 4 ? 1 : 4]));
}

/** Takes a letter out of `bag`. */
function draw(random: Random, bag: Bag): string | undefined {
  const letter = [...bag.keys()][pickWeighted(random, [...bag.values()])];
  if (letter !== undefined) bag.delete(letter);
  return letter;
}
