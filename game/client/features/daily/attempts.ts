/** The first attempt at a daily is the one that counts. Its result is kept for good. */
import { addDays } from "../../../formats/api/calendar.ts";
import { parseReplay } from "../../../formats/replay.ts";
import { DAILIES, type DailyAttempt, dailyId } from "../../../formats/saves/dailies.ts";
import { Stored } from "../../platform/storage/stored.ts";
import { dailyDateOf } from "../../play/records/origin.ts";
import type { Records } from "../../play/records/records.ts";

export { type Daily, TODAYS_GAMES } from "../../../formats/api/daily.ts";

export const attempts = new Stored(DAILIES);

export function attemptAt(daily: Parameters<typeof dailyId>[0]): DailyAttempt | undefined {
  const id = dailyId(daily);
  return attempts.value.find((attempt) => dailyId(attempt) === id);
}

/** The days that count towards a streak, whichever daily was played on them. */
function playedDays(): Set<string> {
  return new Set(
    attempts.value.flatMap(({ date, result, isBlank }) => result && !isBlank ? date : []),
  );
}

/** Days in a row among `played`. A streak holds until a whole day has been missed. */
export function streakOn(today: string, played = playedDays()): number {
  const last = played.has(today) ? today : addDays(today, -1);
  let days = 0;
  while (played.has(addDays(last, -days))) days++;
  return days;
}

export function bestStreak(played = playedDays()): number {
  const lastDays = [...played].filter((date) => !played.has(addDays(date, 1)));
  return Math.max(0, ...lastDays.map((date) => streakOn(date, played)));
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
