/** A whole class as one file, and taking it from a server or to one. */
import * as v from "valibot";
import { FormatError } from "../format_error.ts";
import type { RoomView } from "./rooms.ts";

const FORMAT = "letter-rain-class";
const VERSION = 1;

/** Sixty pupils with six hundred rounds each take a fraction of this. */
export const MAX_CLASS_FILE_BYTES = 100_000_000;

/** The server checks each part as it is sent, so the file only has to hold them. */
const PART = v.looseObject({ id: v.number() });

const HEAD = v.looseObject({ format: v.literal(FORMAT), version: v.number() });

const FILE = v.object({
  ...HEAD.entries,
  name: v.string(),
  language: v.string(),
  createdAt: v.number(),
  endsAt: v.number(),
  lists: v.array(v.unknown()),
  rounds: v.array(PART),
  pupils: v.array(
    v.looseObject({ id: v.number(), tries: v.array(v.looseObject({ round: v.number() })) }),
  ),
});
export type ClassFile = v.InferOutput<typeof FILE>;

/** Asks a route under the class's own, as its teacher. A body makes the request a POST. */
export type AskClass = <T>(path: string, body?: object) => Promise<T>;

/** The most characters in one request, well within the server's limit. */
const BATCH_LENGTH = 100_000;

export async function exportClass(ask: AskClass): Promise<ClassFile> {
  type Ids = Record<"lists" | "rounds" | "pupils", number[]>;
  const { lists, rounds, pupils, ...facts } = await ask<Omit<ClassFile, keyof Ids> & Ids>(
    "/export",
  );
  async function each<T>(kind: string, ids: readonly number[]): Promise<T[]> {
    const parts: T[] = [];
    for (const id of ids) parts.push((await ask<{ part: T }>(`/export/${kind}/${id}`)).part);
    return parts;
  }
  return {
    ...facts,
    format: FORMAT,
    version: VERSION,
    lists: await each("list", lists),
    rounds: await each("round", rounds),
    pupils: await each("pupil", pupils),
  };
}

/** Throws a `FormatError` that says what is wrong. */
export function parseClassFile(text: string): ClassFile {
  const head = v.safeParse(v.pipe(v.string(), v.parseJson(), HEAD), text);
  if (head.success && head.output.version > VERSION) {
    throw new FormatError("newer", "This class is from a newer version of Letter Rain");
  }
  const file = v.safeParse(FILE, head.output);
  if (!file.success) throw new FormatError("damaged", "This is not a whole file of a class");
  return file.output;
}

/**
 * Fills a class that has just been made. `onProgress` hears the share that is done. If this throws,
 * delete the class: the file is untouched.
 */
export async function importClass(
  { createdAt, lists, rounds, pupils }: ClassFile,
  ask: AskClass,
  onProgress: (share: number) => void = () => {},
): Promise<void> {
  type Made = { readonly id: number };
  await ask<RoomView>("/import/class", { createdAt });
  for (const list of lists) await ask("/lists", { list });
  const roundIds = new Map<number, number>();
  for (const round of rounds) roundIds.set(round.id, (await ask<Made>("/import/round", round)).id);
  for (const [index, { tries, ...pupil }] of pupils.entries()) {
    const { id } = await ask<Made>("/import/pupil", pupil);
    const left = tries.map((run) => ({ ...run, round: roundIds.get(run.round) }));
    while (left.length > 0) await ask(`/import/pupil/${id}`, { tries: takeBatch(left) });
    onProgress((index + 1) / pupils.length);
  }
}

/** Takes from the start of `parts` as many as one request should carry. */
function takeBatch<T>(parts: T[]): T[] {
  let length = 0;
  const last = parts.findIndex((part) => (length += JSON.stringify(part).length) > BATCH_LENGTH);
  return parts.splice(0, last < 0 ? parts.length : last + 1);
}
