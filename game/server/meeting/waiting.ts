/** Holding a request until there is news. */
import * as v from "valibot";
import { digits } from "../http/requests.ts";

/** A wait for news is answered after this long at the latest. */
export const MAX_WAIT_MS = 15_000;

/** The query of such a request: the revision that the page has already. */
export const NEWS = v.object({ after: v.optional(digits(0), "0") });

/** Runs `task` with a signal that aborts after `ms`, or with `sooner`, and leaves no timer. */
export async function within(
  ms: number,
  sooner: AbortSignal,
  task: (signal: AbortSignal) => Promise<void>,
): Promise<void> {
  const controller = new AbortController();
  const abort = (): void => controller.abort();
  const timer = setTimeout(abort, Math.max(0, ms));
  sooner.addEventListener("abort", abort);
  try {
    await task(controller.signal);
  } finally {
    clearTimeout(timer);
    sooner.removeEventListener("abort", abort);
  }
}

/** Waits for `ms`, or until `sooner` aborts. */
export function pause(ms: number, sooner: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(end, Math.max(0, ms));
    sooner.addEventListener("abort", end);
    function end(): void {
      clearTimeout(timer);
      sooner.removeEventListener("abort", end);
      resolve();
    }
  });
}
