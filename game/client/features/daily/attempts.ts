/** The first attempt at a daily is the one that counts. Its result is kept for good. */
import { DAILIES, type DailyAttempt } from "../../../formats/saves/online.ts";
import { Stored } from "../../platform/stored.ts";
import { dailyDateOf } from "../../play/origin.ts";
import type { Records } from "../../play/records.ts";
import { streakOn } from "./streak.ts";

export const attempts = new Stored(DAILIES);

/** A first attempt's id is the same in every tab, so there cannot be two. */
export function dailyRunId(game: string, date: string): string {
  return `daily ${game} ${date}`;
}

export function attemptAt(game: string, date: string): DailyAttempt | undefined {
  return attempts.value.find((attempt) => attempt.game === game && attempt.date === date);
}

export function streak(today: string): number {
  const played = attempts.value.filter(({ result, isBlank }) => result && !isBlank);
  return streakOn(today, new Set(played.map(({ date }) => date)));
}

export function keepDailies(records: Records, store = attempts): void {
  records.listen((event) => {
    if (event.type !== "ended") return;
    const { origin, game, score, marks } = event.record;
    const date = dailyDateOf(origin);
    if (!date) return;
    const attempt = { date, game, replay: "", result: { score, marks }, isBlank: score === 0 };
    store.update((
      all,
    ) => [...all.filter((old) => old.game !== game || old.date !== date), attempt]);
  });
}
