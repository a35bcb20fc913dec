/** Reading a request: nothing reaches a route unless it has the right size and shape. */
import type { Context, MiddlewareHandler } from "hono";
import { matchedRoutes } from "hono/route";
import * as v from "valibot";
import { API_VERSION, ApiError } from "../../formats/api/protocol.ts";
import type { RateLimiter, RequestKind } from "./rate_limit.ts";
import type { Visitor } from "./visitor.ts";

const MAX_BODY_BYTES = 64 * 1024;

const MAX_MESSAGE_LENGTH = 200;

export function wholeNumber(low: number, high: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(low), v.maxValue(high));
}

/** A whole number in a query. */
export function digits(low: number, high: number): v.GenericSchema<string, number> {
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
  const json = v.pipe(v.string(), v.parseJson(), v.looseObject({ version: v.number() }));
  const body = validate(json, await readText(c.req.raw, maxBytes));
  checkVersion(body.version);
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

export function bearerToken(c: Context): string | undefined {
  return /^Bearer (\S+)$/i.exec(c.req.header("Authorization") ?? "")?.[1];
}

export function visitorOf(c: Context): Visitor {
  return c.env;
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
async function readText(request: Request, maxBytes: number): Promise<string> {
  const tooLarge = (): ApiError =>
    new ApiError("too-large", `A request can have up to ${maxBytes} bytes.`, {
      reason: "body-bytes",
      values: { max: maxBytes },
    });
  const length = request.headers.get("Content-Length");
  if (Number(length) > maxBytes) throw tooLarge();
  const decoder = new TextDecoder("utf-8", { fatal: true });
  let text = "";
  let size = 0;
  try {
    // HTTP ends the body at its stated length, and reading it whole is far cheaper than a stream.
    if (length !== null && !request.headers.has("Transfer-Encoding")) {
      return decoder.decode(await request.arrayBuffer());
    }
    for await (const chunk of request.body?.values({ preventCancel: true }) ?? []) {
      if ((size += chunk.length) > maxBytes) break;
      text += decoder.decode(chunk, { stream: true });
    }
    if (size <= maxBytes) return text + decoder.decode();
  } catch {
    throw new ApiError("malformed", "The request was cut short, or is not UTF-8.");
  }
  throw tooLarge();
}
