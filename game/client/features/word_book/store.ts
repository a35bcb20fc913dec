import { withAdditions, WORD_BOOK, type WordBook } from "../../../formats/saves/word_book.ts";
import { Stored } from "../../platform/stored.ts";
import { practiceDateOf } from "../../play/origin.ts";
import type { Records, RunEvent } from "../../play/records.ts";

export const wordBook = new Stored(WORD_BOOK);

/** Enters each word as it scores or is missed, and each run as it ends. */
export function keepWordBook(records: Records, store = wordBook): void {
  records.listen((event) => {
    const additions = additionsOf(event);
    if (additions) store.update((book) => withAdditions(book, additions));
  });
}

function additionsOf(event: RunEvent): Partial<WordBook> | undefined {
  if (event.type === "scored") return { found: event.words };
  if (event.type === "missed") return { missed: event.words };
  if (event.type !== "ended") return undefined;
  const { id, game, origin, score, at, replay } = event.record;
  const [difficulty = ""] = event.record.kind.split(", ");
  // Letters that have been seen before make for scores of their own kind.
  const kind = practiceDateOf(origin) ? `${event.record.kind}, practice` : event.record.kind;
  return { runs: [{ id, game, difficulty, kind, score, at, replay }] };
}
