/** The one rule for trying a request again. */
import { ApiError } from "../../../formats/api/protocol.ts";
import { FormatError } from "../../../formats/format_error.ts";
import { isFinal } from "./http.ts";

const FIRST_RETRY_MS = 1000;

const MAX_RETRY_MS = 30_000;

/** Repeats `request`, ever less often, until it is answered. Throws a final refusal. */
export async function untilAnswered<T>(request: () => Promise<T>): Promise<T> {
  for (let failures = 0;; failures++) {
    try {
      return await request();
    } catch (error) {
      if (isHopeless(error)) throw error;
      await backOff(failures, error);
    }
  }
}

/** The server has refused for good, or the page cannot read what it has. */
export function isHopeless(error: unknown): error is Error {
  return isFinal(error) || error instanceof FormatError;
}

/**
 * Waits twice as long after each failure, or as long as the server asks, but never past `maxMs`.
 * The wait ends when the network is back.
 */
export function backOff(failures: number, error: unknown, maxMs = MAX_RETRY_MS): Promise<void> {
  // Jitter, so that a class that lost the server together does not come back together.
  const own = Math.min(maxMs, FIRST_RETRY_MS * 2 ** failures) * (0.5 + Math.random() / 2);
  const asked = error instanceof ApiError ? (error.retryAfter ?? 0) * 1000 : 0;
  const ms = Math.min(maxMs, Math.max(own, asked));
  return new Promise((resolve) => {
    const timer = setTimeout(finish, ms);
    addEventListener("online", finish);
    function finish(): void {
      clearTimeout(timer);
      removeEventListener("online", finish);
      resolve();
    }
  });
}
