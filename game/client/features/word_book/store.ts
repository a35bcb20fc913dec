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
  MAX_KEPT,
  NEW_WORDS,
  type PastRun,
  withAdditions,
  WORD_BOOK,
  type WordBook,
  type WordNote,
} from "../../../formats/saves/word_book.ts";
import { Stored } from "../../platform/storage/stored.ts";
import { parseKind, pastKindOf } from "../../play/records/kind.ts";
import type { Records } from "../../play/records/records.ts";

export const wordBook = new Stored(WORD_BOOK);
export const practice = new Stored(PRACTICE);
const SAVES = { wordBook, practice, newWords: new Stored(NEW_WORDS) };

/** When storage is full, only this many of the latest runs can still be watched. */
const REPLAYS_NEVER_SPARED = 10;

/** The words to practise, with any that an old save holds in the book's `missed`. */
export function cardsOf(cards: readonly Card[], { missed }: WordBook): Card[] {
  const old = missed.map((entry) => ({ word: entry.word, language: languageOfWord(entry) }));
  return mergeCards(cards, old.map((word) => ({ ...word, step: 0, due: "" })));
}

/** Notes each word as it scores or is missed, and enters each run as it ends. */
export function recordWordBook(records: Records, saves = SAVES): void {
  const { wordBook, newWords } = saves;
  wordBook.place.sparers.push(() => {
    const isSpare = (run: PastRun, index: number) => run.replay && index >= REPLAYS_NEVER_SPARED;
    if (!wordBook.refresh().peek().runs.some(isSpare)) return;
    wordBook.update((book) => ({
      ...book,
      runs: book.runs.map((run, index) => isSpare(run, index) ? { ...run, replay: "" } : run),
    }));
  });
  records.listen((event) => {
    if (event.type === "named") return;
    if (event.type === "ended") return fileNewWords(saves, [pastRunOf(event.record)]);
    const words = inLanguage(event.words, event.language);
    const note = { words, isMissed: event.type === "missed", date: localDate(Date.now()) };
    newWords.update((notes) => [...notes, note]);
    const waiting = newWords.refresh().peek().flatMap(({ words }) => words);
    if (waiting.length >= MAX_KEPT.newWords) fileNewWords(saves);
  });
}

/**
 * Brings the book and the cards up to date. They are large, so this waits for a run's end or for
 * someone to read them. Filing the same words twice is harmless.
 */
export function fileNewWords(
  { wordBook, practice, newWords } = SAVES,
  runs: PastRun[] = [],
): void {
  const notes = newWords.refresh().peek();
  if (notes.length + runs.length === 0) return;
  const book = wordBook.refresh().peek();
  const found = notes.flatMap(({ words, isMissed }) => isMissed ? [] : words);
  const isSaved = [
    practice.update((cards) => notes.reduce(withNote, cardsOf(cards, book))),
    wordBook.update((old) => withAdditions(old, { found, runs })),
  ].every(Boolean);
  if (!isSaved) return;
  // Another tab may have noted more meanwhile.
  const filed = new Set(notes.map((note) => JSON.stringify(note)));
  newWords.update((all) => all.filter((note) => !filed.has(JSON.stringify(note))));
}

function withNote(cards: Card[], note: WordNote): Card[] {
  const words = note.words.map((entry) => ({ word: entry.word, language: languageOfWord(entry) }));
  if (note.isMissed) return withMisses(cards, words, note.date);
  return words.reduce((all, word) => withSuccess(all, word, note.date), cards);
}

function pastRunOf(record: RunRecord): PastRun {
  const { id, game, score, at, replay } = record;
  const difficulty = parseKind(record.kind)[0]?.text ?? "";
  return { id, game, difficulty, kind: pastKindOf(record), score, at, replay };
}
