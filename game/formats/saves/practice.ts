/** Missed words come back at growing intervals, until they have been made at each of them. */
import * as v from "valibot";
import { addDays } from "../api/calendar.ts";
import { distinct } from "../distinct.ts";
import { listOf, type SaveFormat } from "../save.ts";

const CARD = v.object({
  /** Its tiles, or its written form if it has `notes`. */
  word: v.string(),
  language: v.string(),
  /** What the list that it came from said of it. A word that a game dealt has none. */
  notes: v.optional(v.object({
    clue: v.optional(v.string()),
    sentence: v.optional(v.string()),
    say: v.optional(v.string()),
  })),
  /** How many times running it has been made when it was due. */
  step: v.number(),
  /** The date from which it is asked again. */
  due: v.string(),
});

export type Card = v.InferOutput<typeof CARD>;
type Word = Pick<Card, "word" | "language" | "notes">;

/** The last touched first. */
export const PRACTICE: SaveFormat<Card[]> = listOf("practice", CARD);

/** The days that a word rests after each success. One more success, and it is known. */
export const REST_DAYS = [1, 3, 7, 21] as const;

const MAX_CARDS = 2000;
/** Only the latest cards keep their clues and sentences, which can be long. */
const MAX_NOTE_CHARACTERS = 20_000;

export function isKnown({ step }: Card): boolean {
  return step > REST_DAYS.length;
}

export function isDue(card: Card, today: string): boolean {
  return !isKnown(card) && card.due <= today;
}

/** A miss starts a word from the beginning, however far it had come. */
export function withMisses(cards: readonly Card[], words: readonly Word[], today: string): Card[] {
  const known = new Map(cards.map((card) => [keyOf(card), card.notes]));
  const missed = words.map((miss) => {
    const { word, language, notes = known.get(keyOf(miss)) } = miss;
    return { word, language, ...notes && { notes }, step: 0, due: today };
  });
  return mergeCards(missed, cards);
}

/** Making a word early, or twice in a day, does not hurry it on. */
export function withSuccess(cards: readonly Card[], made: Word, today: string): Card[] {
  const card = cards.find((card) =>
    card.word === made.word && card.language === made.language && isDue(card, today)
  );
  if (!card) return [...cards];
  const due = addDays(today, REST_DAYS[card.step] ?? 0);
  return mergeCards([{ ...card, step: card.step + 1, due }], cards);
}

/** Of two cards for one word, that of `first` stays. */
export function mergeCards(first: readonly Card[], second: readonly Card[]): Card[] {
  let room = MAX_NOTE_CHARACTERS;
  return distinct([...first, ...second], keyOf).slice(0, MAX_CARDS).map((card) => {
    room -= Object.values(card.notes ?? {}).join("").length;
    return card.notes && room < 0 ? { ...card, notes: {} } : card;
  });
}

function keyOf({ language, word }: Word): string {
  return `${language} ${word}`;
}
