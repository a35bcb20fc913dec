import { addDays } from "../../../formats/api/calendar.ts";

/** Days in a row among `played`. A streak holds until a whole day has been missed. */
export function streakOn(today: string, played: ReadonlySet<string>): number {
  const last = played.has(today) ? today : addDays(today, -1);
  let days = 0;
  while (played.has(addDays(last, -days))) days++;
  return days;
}

export function bestStreak(played: ReadonlySet<string>): number {
  const lastDays = [...played].filter((date) => !played.has(addDays(date, 1)));
  return Math.max(0, ...lastDays.map((date) => streakOn(date, played)));
}
