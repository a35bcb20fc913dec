/** The first attempt at a daily is the one that counts. Its result is kept for good. */
import type { DailyGame } from "../../../formats/api/daily.ts";
import { parseReplay } from "../../../formats/replay.ts";
import { DAILIES, type DailyAttempt, dailyId } from "../../../formats/saves/dailies.ts";
import { Stored } from "../../platform/storage/stored.ts";
import { dailyDateOf } from "../../play/records/origin.ts";
import type { Records } from "../../play/records/records.ts";

/** One daily. Each language has its own. */
export interface Daily {
  readonly game: DailyGame;
  readonly date: string;
  readonly language: string;
}

/** In the order that Today offers them. Hand leads, as it suits a phone and five minutes. */
export const TODAYS_GAMES = ["hand", "rain", "storm"] as const satisfies readonly DailyGame[];

export const attempts = new Stored(DAILIES);

export function attemptAt(daily: Parameters<typeof dailyId>[0]): DailyAttempt | undefined {
  const id = dailyId(daily);
  return attempts.value.find((attempt) => dailyId(attempt) === id);
}

/** The days that count towards a streak, whichever daily was played on them. */
export function playedDays(): Set<string> {
  return new Set(
    attempts.value.flatMap(({ date, result, isBlank }) => result && !isBlank ? date : []),
  );
}

export function recordDailies(records: Records, store = attempts): void {
  records.listen((event) => {
    if (event.type !== "ended") return;
    const { game, score, marks, replay } = event.record;
    const date = dailyDateOf(event.record);
    if (!date) return;
    const daily = { game, date, language: parseReplay(replay).setup.settings.language };
    const attempt = { ...daily, replay: "", result: { score, marks }, isBlank: score === 0 };
    store.update((all) => [...all.filter((old) => dailyId(old) !== dailyId(daily)), attempt]);
  });
}
