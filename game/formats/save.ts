import * as v from "valibot";
import { FormatError } from "./format_error.ts";

/** One kind of thing that is kept on the player's device. */
export interface SaveFormat<T> {
  readonly name: string;
  /** Gives the empty value when it parses `undefined`. */
  readonly schema: v.GenericSchema<unknown, T>;
  /** The nth turns the data of version n into that of the next. So none means version 1. */
  readonly migrations?: readonly ((data: unknown) => unknown)[];
  /** A shorter form to write, which `schema` reads back. */
  pack?(data: T): unknown;
}

const WRAPPED = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ version: v.pipe(v.number(), v.integer(), v.minValue(1)), data: v.unknown() }),
);

function versionOf(format: SaveFormat<unknown>): number {
  return 1 + (format.migrations?.length ?? 0);
}

export function emptySave<T>(format: SaveFormat<T>): T {
  return v.parse(format.schema, undefined);
}

export function makeSave<T>(format: SaveFormat<T>, data: T): string {
  return JSON.stringify({ version: versionOf(format), data: format.pack?.(data) ?? data });
}

/** The most that a browser counts for `text`: as UTF-8, or as UTF-16 unless it is all Latin-1. */
export function bytesOf(text: string): number {
  const count = (characters: RegExp) => text.match(characters)?.length ?? 0;
  const utf8 = text.length + count(/[\u0080-\uffff]/g) + count(/[\u0800-\uffff]/g);
  return Math.max(utf8, /[\u0100-\uffff]/.test(text) ? 2 * text.length : 0);
}

/** The first of `items`, as many as can be saved in `bytes`. */
export function firstThatFit<T>(items: readonly T[], bytes: number): T[] {
  const kept = [...items];
  while (kept.length > 0 && bytesOf(JSON.stringify(kept)) > bytes) kept.pop();
  return kept;
}

/** Throws a `FormatError` if the text is damaged or from a newer version. */
export function parseSave<T>(format: SaveFormat<T>, text: string): T {
  const damaged = new FormatError("damaged", `The saved ${format.name} could not be read`);
  const wrapped = v.safeParse(WRAPPED, text);
  if (!wrapped.success) throw damaged;
  const { version, data } = wrapped.output;
  if (version > versionOf(format)) {
    throw new FormatError("newer", `The saved ${format.name} came from a newer version`);
  }
  const migrations = format.migrations?.slice(version - 1) ?? [];
  const migrated = migrations.reduce((old, migrate) => migrate(old), data);
  const result = v.safeParse(format.schema, migrated);
  if (!result.success) throw damaged;
  keepUnknownFields(result.output, migrated);
  return result.output;
}

/** A later release may add a field without raising the version, and this one must not drop it. */
function keepUnknownFields(parsed: unknown, saved: unknown): void {
  if (!isObject(parsed) || !isObject(saved) || parsed === saved) return;
  if (Array.isArray(parsed) !== Array.isArray(saved)) return; // It was packed.
  for (const [name, value] of Object.entries(saved)) {
    if (Object.hasOwn(parsed, name)) keepUnknownFields(parsed[name], value);
    else if (!(name in parsed) && !Array.isArray(parsed)) parsed[name] = value;
  }
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

/** A save that is a list, and is empty at first. */
export function listOf<T>(name: string, item: v.GenericSchema<unknown, T>): SaveFormat<T[]> {
  return { name, schema: v.optional(v.array(item), []) };
}

/** A save that holds one thing, or at first nothing. */
export function oneOrNone<T>(
  name: string,
  item: v.GenericSchema<unknown, T>,
): SaveFormat<T | null> {
  return { name, schema: v.optional(v.nullable(item), null) };
}
