/**
 * Calendar dates, written YYYY-MM-DD. A date is a name, not a span of time: it is the same date in
 * every time zone, and its neighbours are counted in UTC, where every day has 24 hours.
 */

export const HOUR_MS = 60 * 60 * 1000;
export const DAY_MS = 24 * HOUR_MS;

/** The world's clocks run from 14 hours ahead of UTC to 12 behind. */
const EARLIEST_ZONE_MS = 14 * HOUR_MS;
const LATEST_ZONE_MS = 12 * HOUR_MS;

export function isDate(text: string): boolean {
  const time = /^\d{4}-\d\d-\d\d$/.test(text) ? Date.parse(text) : NaN;
  return !Number.isNaN(time) && utcDate(time) === text;
}

export function utcDate(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

/** The date on this device's own calendar at `time`. */
export function localDate(time: number): string {
  const local = new Date(time);
  return utcDate(Date.UTC(local.getFullYear(), local.getMonth(), local.getDate()));
}

/** Days since 1970-01-01. */
export function dayNumber(date: string): number {
  return Date.parse(date) / DAY_MS;
}

export function addDays(date: string, days: number): string {
  return utcDate(Date.parse(date) + days * DAY_MS);
}

/** The Monday on or before `date`, which names its week. */
export function weekOf(date: string): string {
  return addDays(date, -(new Date(date).getUTCDay() + 6) % 7);
}

/** When `date` begins in the first time zone to reach it. */
export function firstMoment(date: string): number {
  return Date.parse(date) - EARLIEST_ZONE_MS;
}

/** When `date` has ended in every time zone. */
export function lastMoment(date: string): number {
  return Date.parse(date) + DAY_MS + LATEST_ZONE_MS;
}
