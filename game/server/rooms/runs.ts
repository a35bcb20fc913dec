/** Runs in a room. No score is taken on trust: each comes from playing a replay again. */
import { ApiError } from "../../formats/api/protocol.ts";
import { bareReplay, roomSetup } from "../../formats/api/room_runs.ts";
import type { RunReport } from "../../formats/api/rooms.ts";
import { MAX_WORK, packMoves, parseReplay, unpackMoves } from "../../formats/replay.ts";
import { entryFor } from "../../rules/list_settings.ts";
import { workOf } from "../../rules/playback.ts";
import { type ScoredWord, TICKS_PER_SECOND } from "../../rules/rules.ts";
import type { Recording, Setup } from "../../rules/session.ts";
import { withoutMarks } from "../../rules/spelling_list.ts";
import { readRecording, type Verdict } from "../replays/replayer.ts";
import { digest } from "../secrets.ts";
import { storedSize, type Write } from "../storage/store.ts";
import { isFinished, type Progress, remove, type Room, type RoomState, type Seat } from "./room.ts";
import { type Extra, type Rooms, runKey, type StoredRun } from "./rooms.ts";
import { dealingOf } from "./view.ts";

/** How far a page's idea of the server's clock may be ahead. */
const CLOCK_SLACK_MS = 3000;

/** Moves that arrive longer than this after the end still count, but the host is told. */
const LATE_MS = 20_000;

/** A live run's replay is stored again once its seat would hold more characters of it than this. */
const MAX_TAIL_LENGTH = 80;

export interface Player {
  readonly room: Room;
  readonly seat: Seat;
}

/**
 * Takes a player's run so far into their seat. An older or repeated report is harmless, and one
 * for a past round still counts. `spend` is told how many bytes the store will grow by.
 */
export async function takeRun(
  rooms: Rooms,
  { room, seat }: Player,
  { round, replay, ended, age }: RunReport,
  spend: (bytes: number) => void,
): Promise<Extra | undefined> {
  const now = rooms.services.now();
  const recording = await recordingFor(rooms, room, round, replay);
  checkTiming(room, round, recording.ticks, now);
  const last = seat.run;
  const isPast = round < (last?.round ?? 0);
  const stored = isPast ? await rooms.run(room.code, seat.id, round) : undefined;
  const known = last?.round === round ? last : stored?.value;
  const { moves, ticks, setup: { rules } } = recording;
  if (known && (known.done || moves.length < known.moves)) return undefined;
  if (known && hashOf(moves.slice(0, known.moves)) !== known.hash) {
    throw new ApiError("out-of-step", "These moves differ from those made already.");
  }

  const identity = `${room.code} ${room.createdAt} ${round} ${replay}`;
  const verdict = await rooms.services.replayer.judge(recording, identity);
  const { score, best, finished } = inRoomTerms(verdict, recording, room);
  const newMoves = moves.length - (known?.moves ?? 0);
  const done = ended || verdict.isOver;
  const isSame = newMoves === 0 && score === known?.score && finished === isFinished(known);
  if (isSame && !done) return undefined;
  const isLate = newMoves > 0 && (round < room.round || now > room.endsAt + LATE_MS);
  const progress: Progress = {
    round,
    score,
    best,
    moves: moves.length,
    hash: hashOf(moves),
    ...done && { done },
    ...(done || finished) && { finished },
    ...(known?.late || isLate) && { late: true },
  };
  const run: StoredRun = {
    ...progress,
    id: seat.id,
    replay: bareReplay(recording),
    at: Math.max(room.createdAt, now - age),
  };
  const writes: Write[] = [{ key: runKey(room.code, seat.id, round), value: run }];
  spend(storedSize(writes) * (known ? newMoves / Math.max(1, moves.length) : 1));

  const unstored = newMoves + (known?.tail ? unpackMoves(rules, known.tail).moves.length : 0);
  const tail = packMoves(rules, { moves: moves.slice(moves.length - unstored), ticks });
  if (known && !isPast && !done && room.terms.mode === "live" && tail.length <= MAX_TAIL_LENGTH) {
    noteRun(room, seat, { ...progress, tail });
    return undefined;
  }
  if (last?.tail && round > last.round) {
    const value = await storedRun(rooms, { room, seat }, last.round);
    writes.push({ key: runKey(room.code, seat.id, last.round), value });
  }
  noteRun(room, seat, progress);
  return { read: stored ? [stored] : [], writes };
}

/** Removes a player and their runs in one commit, so that no outage can leave half of it done. */
export function removePlayer(state: RoomState, id: number): Extra {
  const rounds = state.seats[id - 1]?.run?.round ?? 0;
  remove(state, id);
  const erase = (round: number): Write => ({
    key: runKey(state.room.code, id, round),
    value: undefined,
  });
  return { writes: Array.from({ length: rounds }, (_, index) => erase(index + 1)) };
}

/** Has the seat hold its latest run and, if that is unfinished homework, the last finished one. */
function noteRun(room: Room, seat: Seat, progress: Progress): void {
  const runs = [progress, seat.run, seat.finishedRun]
    .filter((run) => run !== undefined)
    .sort((a, b) => b.round - a.round);
  const finished = room.terms.mode === "homework" ? runs.find(isFinished) : undefined;
  seat.run = runs[0];
  seat.finishedRun = finished?.round === seat.run?.round ? undefined : finished;
  seat.revision++;
}

export function inRoomTerms(
  { score, best, isFinished }: Verdict,
  { setup, ticks }: Recording,
  { terms }: Room,
): { readonly score: number; readonly best: ScoredWord | null; readonly finished: boolean } {
  // A game with no end of its own is finished by lasting the round.
  const finished = isFinished || ticks === terms.ticks;
  if (!best) return { score, best, finished };
  // A class must not be shown ALOT or DONT as the best word.
  const { text } = entryFor(setup.settings, best.word);
  return { score, best: withoutMarks(text) === text ? best : { ...best, word: text }, finished };
}

/** A player's run in `round`, with the moves that only their seat holds yet. */
export async function storedRun(
  rooms: Rooms,
  { room, seat: { id, run: last } }: Player,
  round: number,
): Promise<StoredRun | undefined> {
  const run = (await rooms.run(room.code, id, round)).value;
  if (!run || run.done || last?.round !== round || !last.tail) return run;
  const head = parseReplay(run.replay);
  const tail = unpackMoves(head.setup.rules, last.tail);
  const moves = [...head.moves, ...tail.moves];
  // The seat may be a second older than the run.
  if (moves.length !== last.moves) return run;
  const replay = bareReplay({ ...head, ...tail, moves });
  return { ...run, ...last, tail: undefined, replay };
}

/** A stored run with the room's settings put back. */
export async function wholeRecording(rooms: Rooms, room: Room, run: StoredRun): Promise<Recording> {
  return { ...parseReplay(run.replay), setup: await setupOf(rooms, room, run.round) };
}

export async function setupOf(rooms: Rooms, room: Room, round: number): Promise<Setup> {
  const dealing = dealingOf(room, round, rooms.services.keyring);
  return roomSetup({ terms: room.terms, dealing }, await rooms.settings(room.code), round);
}

/** The moves of a replay, on the room's own setup whatever the replay says. */
async function recordingFor(
  rooms: Rooms,
  room: Room,
  round: number,
  replay: string,
): Promise<Recording> {
  if (room.terms.mode === "live" && round > room.round) {
    throw new ApiError("out-of-step", "That round has not begun.");
  }
  const recording = readRecording(replay);
  const setup = await setupOf(rooms, room, round);
  if (recording.setup.rules !== setup.rules || recording.setup.seed !== setup.seed) {
    throw new ApiError("bad-replay", "This run was not played in that round.");
  }
  // The replay's own settings, by which it was first measured, may cost less than the room's.
  if (workOf({ ...recording, setup }) > MAX_WORK) {
    throw new ApiError("too-large", "This run has too many costly moves.");
  }
  return { ...recording, setup };
}

function checkTiming(room: Room, round: number, ticks: number, now: number): void {
  if (ticks > (room.terms.ticks ?? Infinity)) {
    throw new ApiError("illegal", "This run is longer than its round.");
  }
  const early = room.startsAt + ticks * 1000 / TICKS_PER_SECOND - CLOCK_SLACK_MS - now;
  if (early <= 0 || round < room.round) return;
  const message = "This run came back sooner than it could have been played.";
  throw new ApiError("too-soon", message, { retryAfter: Math.ceil(early / 1000) });
}

function hashOf(moves: Recording["moves"]): string {
  return digest(JSON.stringify(moves)).slice(0, 12);
}
