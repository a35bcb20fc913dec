/** What a run's origin means for the rest of the page. */
import type { Claim } from "../../../formats/api/scores.ts";
import { type Origin, parseOrigin } from "../../../formats/saves/origin.ts";
import type { RunRecord } from "../../../formats/saves/runs.ts";

type Run = Pick<RunRecord, "origin">;

/** A seed, with where it came from. */
export interface Draw {
  readonly seed: number;
  /** Defaults to the newest. */
  readonly edition?: number;
  readonly origin: Origin;
}

/** A run's right to be ranked, and the time from which the server counts its length. */
export interface Ranking {
  readonly claim: Claim;
  readonly since: number;
}

export function originOf(run: Run): Origin {
  return parseOrigin(run.origin);
}

export function comesFrom(run: Run, ...kinds: Origin["kind"][]): boolean {
  return kinds.includes(originOf(run).kind);
}

/** The date of the daily whose first attempt a run is, if it is one. */
export function dailyDateOf(run: Run): string | undefined {
  const origin = originOf(run);
  return origin.kind === "daily" ? origin.date : undefined;
}

/** Whether the run must leave nothing for the next person at the device to see. */
export function isPrivate(run: Run): boolean {
  const origin = originOf(run);
  return origin.kind === "room" && origin.isPrivate === true;
}

/** `undefined` if the shared boards would not take the run. */
export function rankingOf(record: RunRecord): Ranking | undefined {
  if (!record.rankable) return undefined;
  const origin = originOf(record);
  if (origin.kind === "daily") return { claim: { daily: origin.date }, since: 0 };
  if (origin.kind === "server") {
    return { claim: { ticket: origin.ticket }, since: origin.fetchedAt };
  }
}
