import { useLayoutEffect } from "preact/hooks";
import { makeReplay } from "../../../formats/replay.ts";
import { withAdditions, WORD_BOOK, type WordBook } from "../../../formats/saves/word_book.ts";
import type { Session } from "../../../rules/session.ts";
import { newId } from "../../platform/new_id.ts";
import { Stored } from "../../platform/stored.ts";

export const wordBook = new Stored(WORD_BOOK);

export function addToWordBook(additions: Partial<WordBook>): void {
  wordBook.update((book) => withAdditions(book, additions));
}

/** When the component goes, enters the session's words, and the run itself if it has ended. */
export function useWordBook(session: Session): void {
  useLayoutEffect(() => () => {
    const { setup: { rules: { game }, settings: { difficulty } }, outcome: { score, words } } =
      session;
    const replay = makeReplay(session.recording);
    const run = { id: newId(), game, difficulty, score, at: Date.now(), replay };
    addToWordBook({ found: [...words], runs: session.pace === "over" ? [run] : [] });
  }, [session]);
}
