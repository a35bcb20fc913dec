import { SERVER_MARKER } from "../../../formats/api/marker.ts";
import { API_VERSION, ApiError, type ErrorCode } from "../../../formats/api/protocol.ts";
import { t } from "../messages.ts";
import { apiErrorText } from "./api_errors.ts";

/** False on a static host, where all that is online stays hidden and nothing is asked. */
export function hasServer(): boolean {
  return document.querySelector(`meta[name="${SERVER_MARKER}"]`) !== null;
}

/** Longer than the server holds a wait for news. */
const TIMEOUT_MS = 25_000;

/** Refusals after which the very same request may yet succeed. */
const PASSING: readonly ErrorCode[] = [
  "too-soon",
  "too-frequent",
  "busy",
  "server-fault",
  "unknown-version",
];

interface CallOptions {
  /** Makes the request a POST. */
  readonly body?: object;
  readonly token?: string;
}

/** Asks the server. Throws an `ApiError` if it refuses, and an `Error` if it cannot be reached. */
export async function call<T>(path: string, { body, token }: CallOptions = {}): Promise<T> {
  // `navigator.onLine` is not asked: behind some firewalls it is false while the server answers.
  const answer = await fetch(new URL(`api/${path}`, document.baseURI), {
    method: body ? "POST" : "GET",
    headers: {
      ...body && { "Content-Type": "application/json" },
      ...token && { Authorization: `Bearer ${token}` },
    },
    body: body && JSON.stringify({ version: API_VERSION, ...body }),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).then((response) => response.json()).catch(() => undefined);
  // Whatever answers with no version is a proxy or a sign-in page, not our server.
  if (!answer?.version) throw new Error(t("The server cannot be reached. Check the connection."));
  if (answer.error) throw new ApiError(answer.error, apiErrorText(answer), answer);
  return answer;
}

/** Whether asking again is of no use. */
export function isFinal(error: unknown): error is ApiError {
  return error instanceof ApiError && !PASSING.includes(error.code);
}
