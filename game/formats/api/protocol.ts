/** What every route of the API has in common. docs/api.md describes the routes. */
import type { Receipt } from "./scores.ts";

/** Every body, sent or answered, carries this as `version`. */
export const API_VERSION = 1;

/** Each way to be refused, and its HTTP status. */
export const ERROR_STATUS = {
  "malformed": 400,
  "unknown-version": 400,
  "unauthorised": 401,
  "not-your-duel": 403,
  "not-your-room": 403,
  "not-the-host": 403,
  "removed": 403,
  "room-locked": 403,
  "daily-hidden": 403,
  "not-found": 404,
  "wrong-method": 405,
  "too-soon": 409,
  "already-entered": 409,
  "duel-full": 409,
  "room-full": 409,
  "out-of-step": 409,
  "expired": 410,
  "room-closed": 410,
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

/** Tells apart the refusals that share a code. A comment names the `values` that come with one. */
export type Reason =
  /** `bad-name`. `max`: characters. */
  | "name-too-long"
  | "name-empty"
  | "name-invisible"
  | "name-accents"
  | "name-offensive"
  /** `too-large`. `max`: bytes, characters, moves and hours. */
  | "body-bytes"
  | "replay-length"
  | "replay-moves"
  | "replay-hours"
  /** `too-large`. `max`: words. */
  | "room-list"
  /** `too-large`. `max`: pupils, rounds or lists. */
  | "class-pupils"
  | "class-rounds"
  | "class-lists"
  /** `room-locked`. */
  | "needs-card"
  /** `out-of-step`. */
  | "round-played"
  /** `not-the-host`. */
  | "used-pass"
  /** `not-found`. */
  | "no-duel"
  | "no-room"
  | "no-card"
  /** `already-entered`. */
  | "other-name"
  | "other-run"
  | "copy"
  | "removed"
  /** `expired`. `days`. */
  | "run-too-old"
  /** `expired`. */
  | "called-off"
  /** `unranked`. `date`. */
  | "not-the-daily"
  /** `too-frequent`. */
  | "storage-quota"
  /** `busy`. */
  | "storage"
  | "no-database"
  | "updating";

/** What a client needs, beside the code, to word a refusal in its own language. */
export interface ErrorDetails {
  readonly reason?: Reason;
  readonly values?: Readonly<Record<string, string | number>>;
  /** In seconds, if the same request may succeed later. */
  readonly retryAfter?: number;
  /** If the run is on the boards under another name: where it stands. */
  readonly receipt?: Receipt;
}

export interface ErrorBody extends ErrorDetails {
  readonly error: ErrorCode;
  /** A sentence in English that a player can be shown. */
  readonly message: string;
}

/** A refusal: thrown by the server's routes, and again by the client that receives it. */
export class ApiError extends Error implements ErrorDetails {
  override name = "ApiError";
  readonly reason: ErrorDetails["reason"];
  readonly values: ErrorDetails["values"];
  readonly retryAfter: ErrorDetails["retryAfter"];
  readonly receipt: ErrorDetails["receipt"];

  constructor(
    readonly code: ErrorCode,
    message: string,
    details: ErrorDetails & ErrorOptions = {},
  ) {
    super(message, details);
    this.reason = details.reason;
    this.values = details.values;
    this.retryAfter = details.retryAfter;
    this.receipt = details.receipt;
  }

  get body(): ErrorBody {
    const { code, message, reason, values, retryAfter, receipt } = this;
    return { error: code, message, reason, values, retryAfter, receipt };
  }
}

/** In characters, as a reader counts them. */
export const MAX_NAME_LENGTH = 16;
