/** Reading a request: nothing reaches a route unless it has the right size and shape. */
import { Buffer } from "node:buffer";
import type { Context, MiddlewareHandler } from "hono";
import { matchedRoutes } from "hono/route";
import * as v from "valibot";
import { API_VERSION, ApiError, type Reason } from "../../formats/api/protocol.ts";
import type { RateLimiter, RequestKind } from "./rate_limit.ts";
import type { Visitor } from "./visitor.ts";

const MAX_BODY_BYTES = 64 * 1024;

const MAX_MESSAGE_LENGTH = 200;

const UTF_8 = new TextDecoder("utf-8", { fatal: true });

const VERSIONED = v.object({ version: v.number() });

/** What Hono holds as a request's `env`. A seat's requests never need to ask who sent them. */
export interface Env {
  visitor(): Visitor;
}

export function wholeNumber(low: number, high = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(low), v.maxValue(high));
}

/** A whole number in a query. */
export function digits(low: number, high?: number): v.GenericSchema<string, number> {
  return v.pipe(v.string(), v.digits(), v.transform(Number), wholeNumber(low, high));
}

export async function readBody<T>(
  c: Context,
  schema: v.GenericSchema<unknown, T>,
  maxBytes = MAX_BODY_BYTES,
): Promise<T> {
  // Another site's form cannot send this type, so it cannot post here in a visitor's name.
  if (!/^application\/json\s*(;|$)/i.test(c.req.header("Content-Type") ?? "")) {
    throw new ApiError("not-json", "Send JSON, with Content-Type: application/json.");
  }
  const body = await readJson(c.req.raw, maxBytes);
  checkVersion(validate(VERSIONED, body).version);
  return validate(schema, body);
}

export function readQuery<T>(c: Context, schema: v.GenericSchema<unknown, T>): T {
  const query = c.req.query();
  checkVersion(Number(query.version ?? API_VERSION));
  return validate(schema, query);
}

export function validate<T>(schema: v.GenericSchema<unknown, T>, input: unknown): T {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const fault = issue.input === undefined ? "It is missing" : issue.message;
  const message = `${v.getDotPath(issue) ?? "The request"}: ${fault}`;
  throw new ApiError("malformed", message.slice(0, MAX_MESSAGE_LENGTH));
}

export function answer(c: Context, body: object, status: 200 | 201 = 200): Response {
  return c.json({ version: API_VERSION, ...body }, status);
}

/** The refusal for a limit that was passed. */
export function tooLarge(reason: Reason, max: number, message: string): ApiError {
  return new ApiError("too-large", message, { reason, values: { max } });
}

export function bearerToken(c: Context): string | undefined {
  return /^Bearer (\S+)$/i.exec(c.req.header("Authorization") ?? "")?.[1];
}

export function visitorOf(c: Context): Visitor {
  return (c.env as Env).visitor();
}

export function addressOf(c: Context): string {
  return visitorOf(c).address;
}

/** A request as a log may name it: by its route's pattern, because a path holds codes. */
export function routeOf(c: Context): string {
  const route = matchedRoutes(c).find(({ method }) => method !== "ALL");
  return `${c.req.method} ${route?.path ?? "/*"}`;
}

export const logRequest: MiddlewareHandler = async (c, next) => {
  const start = performance.now();
  await next();
  const ms = Math.round(performance.now() - start);
  console.log(`${new Date().toISOString()} ${routeOf(c)} ${c.res.status} ${ms} ms`);
};

export function limited(limiter: RateLimiter, kind: RequestKind): MiddlewareHandler {
  return (c, next) => {
    limiter.take(kind, addressOf(c));
    return next();
  };
}

function checkVersion(version: number): void {
  if (version === API_VERSION) return;
  throw new ApiError("unknown-version", `This server speaks version ${API_VERSION} of the API.`);
}

/** Stops reading as soon as the body is too large, whatever its header claimed. */
async function readJson(request: Request, maxBytes: number): Promise<unknown> {
  const { headers } = request;
  const length = headers.get("Content-Length");
  let size = Number(length);
  try {
    // HTTP ends the body at its stated length, and reading it whole is far cheaper than a stream.
    if (length !== null && !headers.has("Transfer-Encoding")) {
      if (size <= maxBytes) return JSON.parse(UTF_8.decode(await request.arrayBuffer()));
    } else {
      const chunks: Uint8Array[] = [];
      for await (const chunk of request.body?.values({ preventCancel: true }) ?? []) {
        if ((size += chunk.length) > maxBytes) break;
        chunks.push(chunk);
      }
      if (size <= maxBytes) return JSON.parse(UTF_8.decode(Buffer.concat(chunks)));
    }
  } catch {
    throw new ApiError("malformed", "The request was cut short, or is not JSON in UTF-8.");
  }
  throw tooLarge("body-bytes", maxBytes, `A request can have up to ${maxBytes} bytes.`);
}
