import { localDate } from "../../../formats/api/calendar.ts";
import { parseReplay } from "../../../formats/replay.ts";
import { PRACTICE, withMisses, withSuccess } from "../../../formats/saves/practice.ts";
import { entriesOf, listLanguage } from "../../../rules/list_settings.ts";
import { needsPractice } from "../../../rules/report.ts";
import { lettersOf } from "../../../rules/spelling_list.ts";
import { Stored } from "../../platform/storage/stored.ts";
import { reportAsync } from "../../play/replays/replaying.ts";

/** Moves the word book's cards by a run's report: a word that was not spelled unaided is due. */
export async function reportMisses(replay: string): Promise<void> {
  const recording = parseReplay(replay);
  const { settings } = recording.setup;
  // Learn shows every word first, and gives no marks.
  if ("activity" in settings && settings.activity === "learn") return;
  const [language, entries] = [listLanguage(settings), entriesOf(settings)];
  const results = (await reportAsync(recording)).seats.flatMap((results) =>
    results.map(({ text, mark, lettersOnly }, index) => {
      const { clue, sentence, say } = entries[index] ?? {};
      const letters = { word: lettersOf(language, text), language };
      const written = { word: text, language, notes: { clue, sentence, say } };
      // Right tiles do not show that a word can be written. A list with no name is the book's own.
      const isPlain = lettersOnly && (mark === "spelled" || !settings.list?.name);
      return { mark, card: isPlain ? letters : written };
    })
  );
  const made = results.filter(({ mark }) => mark === "spelled").map(({ card }) => card);
  const missed = results.filter(({ mark }) => needsPractice(mark)).map(({ card }) => card);
  const today = localDate(Date.now());
  Stored.of(PRACTICE).update((cards) =>
    withMisses(made.reduce((all, card) => withSuccess(all, card, today), cards), missed, today)
  );
}
