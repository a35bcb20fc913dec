/** Everything saved on a device, as one file. Importing one adds to what a device has. */
import * as v from "valibot";
import { distinct } from "./distinct.ts";
import { FormatError } from "./format_error.ts";
import { emptySave, makeSave, parseSave, type SaveFormat } from "./save.ts";
import { OUTBOX, OWN_ENTRIES, TICKETS } from "./saves/boards.ts";
import { DAILIES, dailyId } from "./saves/dailies.ts";
import { DUEL_SEATS } from "./saves/duels.ts";
import { HUNTS, mergeHunts } from "./saves/hunts.ts";
import { LIST_DRAFTS, OWN_LISTS, type OwnList } from "./saves/own_lists.ts";
import { mergeCards, PRACTICE } from "./saves/practice.ts";
import { PREFERENCES } from "./saves/preferences.ts";
import { ROOM_SEATS } from "./saves/rooms.ts";
import { mergeRuns, RUNS } from "./saves/runs.ts";
import { SCORES } from "./saves/scores.ts";
import { UNFINISHED_RUN } from "./saves/unfinished_run.ts";
import { withAdditions, WORD_BOOK } from "./saves/word_book.ts";

const KIND = "letter-rain-backup";
const VERSION = 1;
/** Twice what a browser lets a site save. A larger file is refused unread. */
export const MAX_BACKUP_BYTES = 20_000_000;

/** Over the largest that the game makes, the 2 MB of lists; and small enough to add in one step. */
const MAX_SAVE_CHARACTERS = 2_500_000;

/** One save of a file that has been checked. */
export interface CheckedSave {
  readonly name: string;
  readonly text: string;
}

/** A device's saves. */
export interface Device {
  read<T>(format: SaveFormat<T>): T;
  /** Returns false if the device would not keep the new value. */
  update<T>(format: SaveFormat<T>, change: (value: T) => T): boolean;
}

interface Part {
  readonly format: SaveFormat<unknown>;
  /** Checks a save, and leaves out all that adding it to a device would. */
  trim(text: string): string;
  add(text: string, device: Device): boolean;
}

function part<T>(format: SaveFormat<T>, merge: (here: T, inFile: T) => T): Part {
  return {
    format,
    trim: (text) => makeSave(format, merge(emptySave(format), parseSave(format, text))),
    add: (text, device) => device.update(format, (here) => merge(here, parseSave(format, text))),
  };
}

/** Of two items with one key, the device's stays. */
function unionBy<T>(keyOf: (item: T) => string): (here: T[], inFile: T[]) => T[] {
  return (here, inFile) => distinct([...here, ...inFile], keyOf);
}

/** A list that differs between the two is kept in both forms. */
function mergeLists(here: OwnList[], inFile: OwnList[]): OwnList[] {
  const merged = distinct([...here, ...inFile], (list) => JSON.stringify({ ...list, id: "" }));
  const ids = new Set<string>();
  return merged.map((list, index) => {
    let { id } = list;
    if (ids.has(id)) id += "+";
    while (ids.has(id)) id += `+${index}`;
    ids.add(id);
    return { ...list, id };
  });
}

/** Every save that the game makes, and how two of a kind become one. */
export const PARTS: readonly Part[] = [
  part(WORD_BOOK, withAdditions),
  part(PRACTICE, mergeCards),
  part(HUNTS, mergeHunts),
  part(OWN_LISTS, mergeLists),
  part(LIST_DRAFTS, unionBy(({ id }) => id)),
  part(SCORES, unionBy(({ id }) => id)),
  part(PREFERENCES, (_, inFile) => inFile),
  part(RUNS, mergeRuns),
  part(UNFINISHED_RUN, (here, inFile) => here ?? inFile),
  part(DAILIES, (here, inFile) => {
    const all = [...here, ...inFile];
    const endedFirst = [...all.filter(({ result }) => result), ...all];
    return distinct(endedFirst, dailyId);
  }),
  part(OWN_ENTRIES, unionBy(({ id }) => id)),
  part(OUTBOX, unionBy(({ submission }) => submission.replay)),
  part(DUEL_SEATS, unionBy(({ token }) => token)),
  part(ROOM_SEATS, unionBy(({ token }) => token)),
  // A seed from the server can be used once, so two devices must not both hold it.
  part(TICKETS, (here) => here),
];

export function makeBackup(device: Device): string {
  // A key to a room opens a class's results, so no file that may be passed on holds one.
  const runs = device.read(RUNS).filter(({ origin }) => !("token" in origin));
  const saves = PARTS.filter(({ format }) => format !== ROOM_SEATS).map(({ format }) =>
    `${JSON.stringify(format.name)}:${
      makeSave(format, format === RUNS ? runs : device.read(format))
    }`
  );
  return `{"kind":"${KIND}","version":${VERSION},"saves":{\n${saves.join(",\n")}\n}}\n`;
}

const HEAD = v.looseObject({ kind: v.literal(KIND), version: v.number() });
const BODY = v.object({ saves: v.record(v.string(), v.looseObject({})) });

/** Checks the whole of a backup, so that a bad one changes nothing. Throws a `FormatError`. */
export function checkBackup(text: string): CheckedSave[] {
  const newer = new FormatError("newer", "This file is from a newer version of Letter Rain");
  const damaged = new FormatError("damaged", "This file is damaged, or was cut short");
  const head = v.safeParse(v.pipe(v.string(), v.trim(), v.parseJson(), HEAD), text);
  if (!head.success) {
    if (text.includes(KIND)) throw damaged;
    throw new FormatError("damaged", "This is not a file of data exported from Letter Rain");
  }
  if (head.output.version > VERSION) throw newer;
  if (!v.is(BODY, head.output)) throw damaged;

  return Object.entries(head.output.saves).map(([name, save]) => {
    const known = PARTS.find(({ format }) => format.name === name);
    if (!known) throw newer;
    const text = JSON.stringify(save);
    if (text.length > MAX_SAVE_CHARACTERS) {
      throw new FormatError("too-large", `The ${name} in this file are more than a browser keeps`);
    }
    return { name, text: known.trim(text) };
  });
}

/** Returns false if the device had no room for the save. */
export function addSave({ name, text }: CheckedSave, device: Device): boolean {
  return PARTS.some(({ format, add }) => format.name === name && add(text, device));
}
