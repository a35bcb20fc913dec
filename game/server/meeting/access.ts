/** The way into a duel or a room: a code says which, and a secret says who. */
import { randomInt } from "node:crypto";
import type { Context } from "hono";
import { CODE_ALPHABET, CODE_LENGTH, parseCode } from "../../formats/api/codes.ts";
import { ApiError } from "../../formats/api/protocol.ts";
import { isRudeCode } from "../../rules/decency.ts";
import { currentEdition } from "../../rules/lexicon.ts";
import type { Editions } from "../editions.ts";
import { bearerToken } from "../http/requests.ts";
import { digest } from "../secrets.ts";

export type Meeting = "duel" | "room";

/** Who is asking, and of which duel or room. */
export interface Caller {
  readonly code: string;
  readonly key: string;
}

export function callerOf(c: Context, meeting: Meeting): Caller {
  const caller: Caller = c.get("caller") ?? { code: codeOf(c, meeting), key: keyOf(c, meeting) };
  c.set("caller", caller);
  return caller;
}

/** A code that reads as nothing rude, in English or in `language`. */
export async function newCode(editions: Editions, language?: string): Promise<string> {
  const words = await Promise.all([currentEdition(), currentEdition(language)].map(editions));
  for (;;) {
    const letters = Array.from({ length: CODE_LENGTH }, () => randomInt(CODE_ALPHABET.length));
    const code = letters.map((index) => CODE_ALPHABET[index]).join("");
    if (!words.some((edition) => isRudeCode(edition, code))) return code;
  }
}

export function codeOf(c: Context, noun: Meeting): string {
  const code = parseCode(c.req.param("code") ?? "");
  if (!code) {
    throw new ApiError("not-found", `That is not the code of a ${noun}.`, { reason: `no-${noun}` });
  }
  return code;
}

export const SECRET = /^[\w-]{32,128}$/;

/** 96 bits are plenty to tell a room's secrets apart, and keep a seat small. */
export function shortKey(secret: string): string {
  return digest(secret).slice(0, 24);
}

/** A player is whoever holds the secret that took the seat. Only its hash is kept. */
export function keyOf(c: Context, meeting: Meeting): string {
  const token = bearerToken(c) ?? "";
  if (SECRET.test(token)) return meeting === "room" ? shortKey(token) : digest(token);
  throw new ApiError("unauthorised", "Send a secret of 32 to 128 characters as a bearer token.");
}
