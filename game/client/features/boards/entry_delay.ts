import { leastPlayingTime } from "../../../formats/api/scores.ts";
import type { Recording } from "../../../rules/session.ts";

/**
 * How long to hold a run whose seed was issued at `since`, as the server refuses one that comes
 * sooner than it could have been played. Never negative: a timer wraps such a delay round to days.
 */
export function entryDelay(recording: Recording, since: number, now: number): number {
  const least = leastPlayingTime(recording);
  return Math.max(0, Math.min(least, since + least - now));
}
