import { localDate } from "../../../formats/api/calendar.ts";
import {
  type Card,
  mergeCards,
  PRACTICE,
  withMisses,
  withSuccess,
} from "../../../formats/saves/practice.ts";
import type { RunRecord } from "../../../formats/saves/runs.ts";
import {
  inLanguage,
  languageOfWord,
  type PastRun,
  withAdditions,
  WORD_BOOK,
  type WordBook,
} from "../../../formats/saves/word_book.ts";
import { Stored } from "../../platform/stored.ts";
import { practiceDateOf } from "../../play/origin.ts";
import type { Records } from "../../play/records.ts";

export const wordBook = new Stored(WORD_BOOK);
export const practice = new Stored(PRACTICE);

/** The words to practise, those that release 1 kept in the book among them. */
export function cardsOf(cards: readonly Card[], { missed }: WordBook): Card[] {
  const old = missed.map((entry) => ({ word: entry.word, language: languageOfWord(entry) }));
  return mergeCards(cards, old.map((word) => ({ ...word, step: 0, due: "" })));
}

/** Enters each word as it scores or is missed, and each run as it ends. */
export function keepWordBook(records: Records, book = wordBook, cards = practice): void {
  records.listen((event) => {
    if (event.type === "named") return;
    if (event.type === "ended") {
      return void book.update((old) => withAdditions(old, { runs: [pastRunOf(event.record)] }));
    }
    const { language } = event;
    const words = event.words.map(({ word }) => ({ word, language }));
    const today = localDate(Date.now());
    if (event.type === "missed") return void cards.update((old) => withMisses(old, words, today));
    cards.update((old) =>
      words.reduce((all, word) => withSuccess(all, word, today), cardsOf(old, book.value))
    );
    book.update((old) => withAdditions(old, { found: inLanguage(event.words, language) }));
  });
}

function pastRunOf({ id, game, origin, kind, score, at, replay }: RunRecord): PastRun {
  const [difficulty = ""] = kind.split(", ");
  // Letters that have been seen before make for scores of their own kind.
  const suffix = practiceDateOf(origin) ? ", practice" : "";
  return { id, game, difficulty, kind: kind + suffix, score, at, replay };
}
