/**
 * A seat's sheet has a line for each round that it has played, so that a year's grid takes one read.
 * It is written in the same commit as the run that it follows from.
 */
import type { Cell } from "../../formats/api/classes.ts";
import { countWords } from "../../formats/api/room_runs.ts";
import type { RunResult } from "../../formats/api/rooms.ts";
import type { Versioned } from "../storage/store.ts";
import { sheetKey } from "./keys.ts";
import { MAX_SEATS, type Room } from "./room.ts";
import type { Rooms } from "./rooms.ts";

/** A cell as it is stored: a year of them is written with every result. */
type Line = readonly [
  round: number,
  attempt: number,
  attempts: number,
  score: number,
  spelled: number,
  asked: number,
  flags: number,
  minute: number,
  helped?: number,
];

export type Sheet = ReadonlyMap<number, Cell>;

const FLAGS = { finished: 1, late: 2, supported: 4 } as const;
const MINUTE_MS = 60_000;

/** Five weeks of three dailies. */
const TABLE_LINES = 105;

export async function sheetOf({ services }: Rooms, { code }: Room, seat: number): Promise<Sheet> {
  return sheetFrom((await services.store.get<Line[]>(sheetKey(code, seat))).value ?? []);
}

/** By seat. */
export async function allSheets({ services }: Rooms, { code }: Room): Promise<Map<number, Sheet>> {
  const entries = await services.store.entries<Line[]>({ prefix: sheetKey(code) }, MAX_SEATS);
  return new Map(entries.map(({ key, value }) => [Number(key.at(-1)), sheetFrom(value)]));
}

/** A seat's sheet with a try entered, to be written. No unfinished try takes the place of a finished one. */
export async function sheetWith(
  { services }: Rooms,
  room: Room,
  seat: number,
  run: RunResult,
): Promise<Versioned<Line[]>> {
  const stored = await services.store.get<Line[]>(sheetKey(room.code, seat));
  const lines = stored.value ?? [];
  const old = sheetFrom(lines).get(run.round);
  const cell = cellOf(run);
  const lead = old && (Number(cell.finished) - Number(old.finished) || cell.attempt - old.attempt);
  const counted = old && lead && lead < 0 ? old : cell;
  const attempts = Math.max(cell.attempt, old?.attempts ?? 0);
  const value = [
    ...lines.filter(([round]) => round !== run.round),
    lineOf(run.round, { ...counted, attempts }),
  ]
    .sort(([a], [b]) => a - b)
    .slice(room.use === "table" ? -TABLE_LINES : 0);
  return { ...stored, value };
}

function cellOf({ attempt = 1, score, words, finished, late, supports = {}, at }: RunResult): Cell {
  return {
    attempt,
    attempts: attempt,
    score,
    ...countWords({ words, supports }),
    finished,
    late,
    supported: Object.values(supports).some(Boolean),
    at,
  };
}

function lineOf(round: number, cell: Cell): Line {
  const { attempt, attempts, score, spelled, helped, asked, finished, late, supported, at } = cell;
  const flags = (finished ? FLAGS.finished : 0) | (late ? FLAGS.late : 0) |
    (supported ? FLAGS.supported : 0);
  const minute = Math.floor(at / MINUTE_MS);
  const line = [round, attempt, attempts, score, spelled, asked, flags, minute] as const;
  return helped > 0 ? [...line, helped] : line;
}

function sheetFrom(lines: readonly Line[]): Sheet {
  return new Map(
    lines.map((
      [round, attempt, attempts, score, spelled, asked, flags, minute, helped],
    ) => [round, {
      attempt,
      attempts,
      score,
      spelled,
      helped: helped ?? 0,
      asked,
      finished: (flags & FLAGS.finished) > 0,
      late: (flags & FLAGS.late) > 0,
      supported: (flags & FLAGS.supported) > 0,
      at: minute * MINUTE_MS,
    }]),
  );
}
