/** Holding a request until there is news. */
import * as v from "valibot";
import { digits } from "../http/requests.ts";

/** A wait for news is answered after this long at the latest. */
export const MAX_WAIT_MS = 15_000;

/** The query of such a request: the revision that the page has already. */
export const NEWS = v.object({ after: v.optional(digits(0), "0") });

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
