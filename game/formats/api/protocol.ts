/** What every route of the API has in common. docs/api.md describes the routes. */

/** Every body, sent or answered, carries this as `version`. */
export const API_VERSION = 1;

/** Each way to be refused, and its HTTP status. */
export const ERROR_STATUS = {
  "malformed": 400,
  "unknown-version": 400,
  "unauthorised": 401,
  "not-your-duel": 403,
  "daily-hidden": 403,
  "not-found": 404,
  "wrong-method": 405,
  "too-soon": 409,
  "already-entered": 409,
  "duel-full": 409,
  "out-of-step": 409,
  "expired": 410,
  "too-large": 413,
  "not-json": 415,
  "bad-name": 422,
  "bad-ticket": 422,
  "bad-replay": 422,
  "illegal": 422,
  "unranked": 422,
  "too-frequent": 429,
  "server-fault": 500,
  "busy": 503,
} as const;

export type ErrorCode = keyof typeof ERROR_STATUS;

export interface ErrorBody {
  readonly error: ErrorCode;
  /** A sentence that a player can be shown. */
  readonly message: string;
  /** In seconds, if the same request may succeed later. */
  readonly retryAfter?: number;
}

/** A refusal: thrown by the server's routes, and again by the client that receives it. */
export class ApiError extends Error {
  override name = "ApiError";

  constructor(readonly code: ErrorCode, message: string, readonly retryAfter?: number) {
    super(message);
  }
}
