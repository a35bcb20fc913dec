/**
 * The boards as they are stored, and as they are exported: one JSON record a line, between a
 * heading and a count, so that a file which was cut short is noticed.
 */
import * as v from "valibot";
import { GAME_IDS } from "../../rules/games.ts";
import { LANGUAGE_CODE } from "../../rules/language.ts";
import { DIFFICULTIES } from "../../rules/settings.ts";
import { FormatError } from "../format_error.ts";
import { isDate } from "./calendar.ts";
import { nameFault } from "./names.ts";

const FORMAT = "letter-rain-boards";

/** Version 2 adds the boards of other rules, languages and games. */
const VERSION = 2;

/** A stored value holds 65,536 bytes. */
export const MAX_REPLAY_LENGTH = 60_000;

/** In characters: a record with the longest replay fits. */
export const MAX_LINE_LENGTH = MAX_REPLAY_LENGTH + 4000;

/** How many records one request exports or imports. */
export const RECORDS_PER_BATCH = 100;

/** A cause may quote the value that is wrong. */
const MAX_CAUSE_LENGTH = 200;

const WHOLE = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export const ENTRY_ID = v.pipe(v.string(), v.regex(/^[0-9a-f]{24}$/, "Expected an entry's id"));
export const DATE = v.pipe(v.string(), v.check(isDate, "Expected a date such as 2027-01-31"));

export const BOARD_RECORD = v.variant("removed", [
  /** A removed entry leaves its id behind, so that its run cannot be entered again. */
  v.object({ id: ENTRY_ID, removed: v.literal(true) }),
  v.object({
    id: ENTRY_ID,
    removed: v.optional(v.undefined()),
    game: v.picklist(GAME_IDS),
    difficulty: v.picklist(DIFFICULTIES),
    rulesVersion: v.optional(v.pipe(WHOLE, v.minValue(1))),
    language: v.optional(LANGUAGE_CODE),
    daily: v.nullable(DATE),
    name: v.pipe(v.string(), v.check((name) => !nameFault(name), "Expected a player's name")),
    score: WHOLE,
    bestWord: v.nullable(
      v.object({ word: v.pipe(v.string(), v.regex(/^\p{Ll}{1,15}$/u)), points: WHOLE }),
    ),
    at: v.pipe(WHOLE, v.maxValue(Date.UTC(9999, 0))),
    replay: v.pipe(v.string(), v.maxLength(MAX_REPLAY_LENGTH), v.regex(/^[\w-]+$/)),
  }),
]);

export type BoardRecord = v.InferOutput<typeof BOARD_RECORD>;

const HEADING = v.object({ format: v.literal(FORMAT), version: WHOLE });
const CLOSING = v.strictObject({ count: WHOLE });

export async function* makeArchive(records: AsyncIterable<BoardRecord>): AsyncGenerator<string> {
  yield JSON.stringify({ format: FORMAT, version: VERSION });
  let count = 0;
  for await (const record of records) {
    count++;
    yield JSON.stringify(record);
  }
  yield JSON.stringify({ count });
}

/** The records in `lines`. Throws a `FormatError` on reaching anything wrong. */
export async function* parseArchive(
  lines: AsyncIterable<string> | Iterable<string>,
): AsyncGenerator<BoardRecord> {
  let lineNumber = 0;
  let count = 0;
  let isClosed = false;
  for await (const line of lines) {
    const isTooLong = line.length > MAX_LINE_LENGTH;
    const value = isTooLong ? undefined : parseJson(line);
    if (++lineNumber === 1) checkHeading(value);
    else if (isTooLong) throw damaged(lineNumber, `it has over ${MAX_LINE_LENGTH} characters`);
    else if (line.trim() === "") continue;
    else if (isClosed) throw damaged(lineNumber, "it comes after the closing count");
    else if (v.is(CLOSING, value)) {
      if (value.count !== count) throw damaged(lineNumber, `${count} records came before it`);
      isClosed = true;
    } else {
      count++;
      yield parseRecord(value, lineNumber);
    }
  }
  if (lineNumber === 0) checkHeading(undefined);
  if (!isClosed) throw new FormatError("cut-short", "This export was cut short");
}

function checkHeading(value: unknown): void {
  if (!v.is(HEADING, value)) {
    throw new FormatError("damaged", "This is not an export of Letter Rain's boards");
  }
  if (value.version > VERSION) {
    throw new FormatError("newer", "This export is from a newer version of Letter Rain");
  }
}

function parseRecord(value: unknown, lineNumber: number): BoardRecord {
  if (value === undefined) throw damaged(lineNumber, "it is cut short, or not JSON");
  const result = v.safeParse(BOARD_RECORD, value);
  if (result.success) return result.output;
  const [issue] = result.issues;
  const why = `${v.getDotPath(issue) ?? "record"}: ${issue.message}`;
  throw damaged(
    lineNumber,
    why.length > MAX_CAUSE_LENGTH ? `${why.slice(0, MAX_CAUSE_LENGTH)}…` : why,
  );
}

function parseJson(line: string): unknown {
  const result = v.safeParse(v.pipe(v.string(), v.trim(), v.parseJson()), line);
  return result.success ? result.output : undefined;
}

function damaged(lineNumber: number, why: string): FormatError {
  return new FormatError("damaged", `Line ${lineNumber} of this export is wrong: ${why}`);
}
