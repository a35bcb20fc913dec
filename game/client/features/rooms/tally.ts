/** What pupils' tries add up to. */
import { localDate } from "../../../formats/api/calendar.ts";
import type { WordCount } from "../../../formats/api/classes.ts";
import { countWords } from "../../../formats/api/room_runs.ts";
import type { RoomResults, RunResult } from "../../../formats/api/rooms.ts";
import { distinct } from "../../../formats/distinct.ts";
import { groupBy } from "../../../rules/group_by.ts";
import type { WordResult } from "../../../rules/report.ts";
import { t } from "../../platform/messages.ts";
import { detailText, markText, resultText } from "../../play/list_words/marks.tsx";
import type { Row } from "./spreadsheet.ts";
import { statusText } from "./wording.ts";

export interface WordTally extends WordCount {
  readonly text: string;
  /** Each wrong spelling with how many pupils typed it, commonest first. */
  readonly misspellings: readonly (readonly [typed: string, pupils: number])[];
}

export function byName<T extends { readonly name: string }>(pupils: readonly T[]): T[] {
  return pupils.toSorted((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
}

export function sumOf(counts: readonly WordCount[]): WordCount {
  const sum = (field: keyof WordCount) => counts.reduce((sum, count) => sum + count[field], 0);
  return { spelled: sum("spelled"), helped: sum("helped"), asked: sum("asked") };
}

export function runsIn({ pupils }: RoomResults): RunResult[] {
  return pupils.flatMap(({ run }) => run ?? []);
}

export function tallyWords(words: readonly string[], runs: readonly RunResult[]): WordTally[] {
  return words.map((text, index) => {
    const parts = runs.map((run) => ({ ...run, words: run.words.slice(index, index + 1) }));
    const typed = parts.flatMap(({ words: [result] }) => result?.typed ?? []);
    const misspellings = [...groupBy(typed, (text) => text)]
      .map(([text, all]) => [text, all.length] as const).sort((a, b) => b[1] - a[1]);
    return { text, ...sumOf(parts.map(countWords)), misspellings };
  });
}

/** The words that anyone misspelled, those with the most wrong spellings first. */
export function mostMisspelled(tallies: readonly WordTally[]): WordTally[] {
  const total = ({ misspellings }: WordTally): number =>
    misspellings.reduce((sum, [, pupils]) => sum + pupils, 0);
  return tallies.filter((tally) => total(tally) > 0).sort((a, b) => total(b) - total(a));
}

export function misspellingsText(misspellings: WordTally["misspellings"]): string {
  return misspellings.map(([text, pupils]) => pupils > 1 ? `${text} ×${pupils}` : text).join(", ");
}

/** A word, with the round in which it was last asked. */
export type Mistake = WordResult & { readonly round: number };

/**
 * The words that one pupil had wrong when they were last asked, the latest first. A try that is
 * unfinished tells nothing, since it may be a test that can still be taken up.
 */
export function mistakesIn(runs: readonly RunResult[]): Mistake[] {
  // The server orders tries by the minute.
  const asked = runs.filter(({ finished }) => finished).toSorted((a, b) => b.at - a.at)
    .flatMap(({ round, words }) => words.map((word) => ({ ...word, round })))
    .filter(({ mark }) => mark !== "not-asked");
  return distinct(asked, ({ text }) => text)
    .filter(({ mark }) => mark === "misspelled" || mark === "missed");
}

/** The heading of the words that were right. A game of tiles proves only their letters. */
export function spelledText(results: RoomResults): string {
  const words = runsIn(results).flatMap(({ words }) => words);
  return markText("spelled", words.some(({ lettersOnly }) => lettersOnly));
}

/** A row of headings, then a row for each pupil, with a column for each word. */
export function resultRows(results: RoomResults): Row[] {
  const { words, pupils } = results;
  const hasList = words.length > 0;
  const fields = [t("Name"), t("Round"), t("Score"), t("Status"), t("Date")];
  fields.push(...hasList ? [spelledText(results), t("Asked"), ...words] : [t("Best word")]);
  const rows = byName(pupils).map(({ name, run }) => {
    const date = run ? localDate(run.at) : undefined;
    const row = [name, run?.attempt ?? run?.round, run?.score, statusText(run), date];
    if (!run || !hasList) return [...row, run?.bestWord?.word];
    const { spelled, asked } = countWords(run);
    const marks = run.words.map((word) => [resultText(word), detailText(word)].filter(Boolean));
    return [...row, spelled, asked, ...marks.map((parts) => parts.join(": "))];
  });
  return [fields, ...rows];
}
