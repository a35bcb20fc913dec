/**
 * The boards in the store:
 *
 *     ["entry", id]                                  the entry, or the mark of its removal
 *     ["replay", id]                                 its replay
 *     ["board", ...name, TOP - score, time, id]      its row: the entry again, in its board's order
 *     ["tally", ...name]                             the board's scores, or null if not yet counted
 */
import { utcDate, weekOf } from "../../formats/api/calendar.ts";
import type { BoardEntry, BoardName } from "../../formats/api/scores.ts";
import { DEFAULT_LANGUAGE } from "../../rules/language.ts";

export function boardsOf(entry: BoardEntry): BoardName[] {
  const { game, difficulty, rulesVersion, language, daily, at } = entry;
  const kind = { game, difficulty, rulesVersion, language };
  if (daily) return [{ ...kind, period: "daily", date: daily }];
  return [
    { ...kind, period: "all", date: null },
    { ...kind, period: "week", date: weekOf(utcDate(at)) },
  ];
}

export function isOnBoard(entry: BoardEntry, board: BoardName): boolean {
  return boardsOf(entry).some((own) => boardKey(own).join() === boardKey(board).join());
}

/** Such as "rain.2.fr". The first rules in English go by the game's name alone, as released. */
export function variantOf(kind: BoardName | BoardEntry): string {
  const { game, rulesVersion = 1, language = DEFAULT_LANGUAGE } = kind;
  const isFirst = rulesVersion === 1 && language === DEFAULT_LANGUAGE;
  return isFirst ? game : `${game}.${rulesVersion}.${language}`;
}

export function boardKey(board: BoardName): Deno.KvKey {
  return ["board", variantOf(board), board.difficulty, board.period, board.date ?? ""];
}

export function tallyKey(board: BoardName): Deno.KvKey {
  return ["tally", ...boardKey(board).slice(1)];
}

/** The rows with this score. Higher ones come first; negating would make 0 into -0, another key. */
export function scoreKey(board: BoardName, score: number): Deno.KvKey {
  return [...boardKey(board), Number.MAX_SAFE_INTEGER - score];
}

/** Of equal scores, the older comes first. */
export function rowKey(board: BoardName, { score, at, id }: BoardEntry): Deno.KvKey {
  return [...scoreKey(board, score), at, id];
}
