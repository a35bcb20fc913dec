/**
 * An export of the boards, and a backup of everything: one JSON record a line, between a heading and
 * a count, so that a file which was cut short is noticed.
 */
import * as v from "valibot";
import { GAME_IDS } from "../../rules/games.ts";
import { LANGUAGE_CODE } from "../../rules/language.ts";
import { DIFFICULTIES } from "../../rules/settings.ts";
import { FormatError } from "../format_error.ts";
import { isDate } from "./calendar.ts";
import { nameFault } from "./names.ts";

/** A stored value holds 65,536 bytes. */
export const MAX_REPLAY_LENGTH = 60_000;

/** How many records one request exports or imports. */
export const RECORDS_PER_BATCH = 100;

/** A cause may quote the value that is wrong. */
const MAX_CAUSE_LENGTH = 200;

const WHOLE = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export const ENTRY_ID = v.pipe(v.string(), v.regex(/^[0-9a-f]{24}$/, "Expected an entry's id"));
export const DATE = v.pipe(v.string(), v.check(isDate, "Expected a date such as 2027-01-31"));

const BOARD_RECORD = v.variant("removed", [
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

const KEY = v.pipe(v.array(v.union([v.string(), v.number()])), v.nonEmpty());

/** Keys of the store with their values, to be written together if it has none of `unless`. */
const KEYS_RECORD = v.object({
  unless: v.pipe(v.array(KEY), v.nonEmpty(), v.maxLength(100)),
  expiresAt: v.optional(v.pipe(WHOLE, v.minValue(1))),
  keys: v.pipe(v.array(v.strictTuple([KEY, v.nonOptional(v.unknown())])), v.maxLength(100)),
});

export type KeysRecord = v.InferOutput<typeof KEYS_RECORD>;

export type ArchiveRecord = BoardRecord | KeysRecord;

/** A kind of file. */
export interface Archive {
  readonly format: string;
  readonly version: number;
  readonly noun: string;
  readonly description: string;
  readonly record: v.GenericSchema<unknown, ArchiveRecord>;
  /** In characters: the largest record fits. */
  readonly maxLineLength: number;
}

export const BOARDS_EXPORT: Archive = {
  format: "letter-rain-boards",
  /** Version 2 adds the boards of other rules, languages and games. */
  version: 2,
  noun: "export",
  description: "an export of Letter Rain's boards",
  record: BOARD_RECORD,
  maxLineLength: MAX_REPLAY_LENGTH + 4000,
};

export const BACKUP: Archive = {
  format: "letter-rain-backup",
  /** Its keys hold values of version 1 of the store. */
  version: 1,
  noun: "backup",
  description: "a backup of a Letter Rain server",
  record: v.lazy((line) =>
    v.is(v.object({ keys: v.unknown() }), line) ? KEYS_RECORD : BOARD_RECORD
  ),
  maxLineLength: 70_000,
};

const HEADING = v.object({ format: v.string(), version: WHOLE });
const CLOSING = v.strictObject({ count: WHOLE });

export async function* makeArchive(
  records: AsyncIterable<ArchiveRecord>,
  { format, version }: Archive,
): AsyncGenerator<string> {
  yield JSON.stringify({ format, version });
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
  archive: Archive,
): AsyncGenerator<ArchiveRecord> {
  const { noun, maxLineLength } = archive;
  let lineNumber = 0;
  let count = 0;
  let isClosed = false;
  const damaged = (why: string): FormatError => {
    const cause = why.length > MAX_CAUSE_LENGTH ? `${why.slice(0, MAX_CAUSE_LENGTH)}…` : why;
    return new FormatError("damaged", `Line ${lineNumber} of this ${noun} is wrong: ${cause}`);
  };
  for await (const line of lines) {
    const isTooLong = line.length > maxLineLength;
    const value = isTooLong ? undefined : parseJson(line);
    if (++lineNumber === 1) checkHeading(value, archive);
    else if (isTooLong) throw damaged(`it has over ${maxLineLength} characters`);
    else if (line.trim() === "") continue;
    else if (isClosed) throw damaged("it comes after the closing count");
    else if (value === undefined) throw damaged("it is cut short, or not JSON");
    else if (v.is(CLOSING, value)) {
      if (value.count !== count) throw damaged(`${count} records came before it`);
      isClosed = true;
    } else {
      const { issues, output, success } = v.safeParse(archive.record, value);
      if (!success) throw damaged(`${v.getDotPath(issues[0]) ?? "record"}: ${issues[0].message}`);
      count++;
      yield output;
    }
  }
  if (lineNumber === 0) checkHeading(undefined, archive);
  if (!isClosed) throw new FormatError("cut-short", `This ${noun} was cut short`);
}

function checkHeading(value: unknown, { format, version, noun, description }: Archive): void {
  if (!v.is(HEADING, value) || value.format !== format) {
    throw new FormatError("damaged", `This is not ${description}`);
  }
  if (value.version > version) {
    throw new FormatError("newer", `This ${noun} is from a newer version of Letter Rain`);
  }
}

function parseJson(line: string): unknown {
  const result = v.safeParse(v.pipe(v.string(), v.trim(), v.parseJson()), line);
  return result.success ? result.output : undefined;
}
