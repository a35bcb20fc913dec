/** Runs in a room. No score is taken on trust: each comes from playing a replay again. */
import { ApiError } from "../../formats/api/protocol.ts";
import { bareReplay, roomSetup } from "../../formats/api/room_runs.ts";
import type { PupilResult, RoomResults, RunReport } from "../../formats/api/rooms.ts";
import { MAX_WORK, parseReplay } from "../../formats/replay.ts";
import { entriesOf, entryFor } from "../../rules/list_settings.ts";
import { workOf } from "../../rules/playback.ts";
import { reportOf } from "../../rules/report.ts";
import { bestWord, TICKS_PER_SECOND } from "../../rules/rules.ts";
import { editionOf, type Recording, type Setup } from "../../rules/session.ts";
import type { Settings } from "../../rules/settings.ts";
import { withoutMarks } from "../../rules/spelling_list.ts";
import { playRecording, readRecording } from "../replays.ts";
import { digest } from "../secrets.ts";
import { storedSize } from "../store.ts";
import type { Progress, Room, RoomState, Seat } from "./room.ts";
import { type Extra, type Rooms, runKey, type StoredRun } from "./rooms.ts";
import { dealingOf } from "./view.ts";

/** How far a page's idea of the server's clock may be ahead. */
const CLOCK_SLACK_MS = 3000;

/** Moves that arrive longer than this after the end still count, but the host is told. */
const LATE_MS = 20_000;

/**
 * Takes a player's run so far into their seat. An older or repeated report is harmless, and one
 * for a past round still counts. `spend` is told how many bytes the store will grow by.
 */
export async function takeRun(
  rooms: Rooms,
  { room, seat }: { readonly room: Room; readonly seat: Seat },
  { round, replay, ended, keep }: RunReport,
  spend: (bytes: number) => void,
): Promise<Extra | undefined> {
  const now = rooms.services.now();
  const recording = await recordingFor(rooms, room, round, replay);
  checkTiming(room, round, recording.ticks, now);
  const isPast = round < (seat.run?.round ?? 0);
  const stored = isPast ? await rooms.run(room.code, seat.id, round) : undefined;
  const known = seat.run?.round === round ? seat.run : stored?.value;
  const { moves } = recording;
  if (known && (known.done || moves.length < known.moves)) return undefined;
  if (known && hashOf(moves.slice(0, known.moves)) !== known.hash) {
    throw new ApiError("out-of-step", "These moves differ from those made already.");
  }

  const edition = await rooms.services.editions(editionOf(recording.setup));
  const { outcome, pace, context: { lexicon } } = playRecording(recording, edition);
  const isLate = round < room.round || now > room.endsAt + LATE_MS;
  const best = bestWord(
    outcome.words.filter(({ word }) => lexicon.clean.has(word) || lexicon.own?.has(word)),
  );
  const progress: Progress = {
    round,
    score: outcome.score,
    best: best ? { ...best, word: withMarks(recording.setup.settings, best.word) } : null,
    done: ended || pace === "over",
    late: known?.late || (isLate && moves.length > (known?.moves ?? 0)),
    moves: moves.length,
    hash: hashOf(moves),
  };
  if (!isPast) seat.run = progress;
  seat.revision++;
  if (known && !keep && !progress.done && !isPast) return undefined;

  const run: StoredRun = { ...progress, id: seat.id, replay: bareReplay(recording), at: now };
  const writes = [{ key: runKey(room.code, seat.id, round), value: run }];
  spend(storedSize(writes) * (1 - (known?.moves ?? 0) / Math.max(1, moves.length)));
  return { read: stored ? [stored] : [], writes };
}

/** Each pupil's run in `round`, or else their latest, word by word. */
export async function resultsOf(
  rooms: Rooms,
  { room, seats }: RoomState,
  round: number | undefined,
): Promise<RoomResults> {
  const pupils: PupilResult[] = [];
  // One at a time, so that other requests are answered between the replays.
  for (const { id, name, gone, run: last } of seats) {
    if (gone && !last) continue;
    const stored = last && await runToShow(rooms, room, id, last, round);
    const run = stored ? await resultOf(rooms, room, stored) : null;
    pupils.push({ id, name, lastRound: last?.round ?? 0, run });
  }
  const { settings } = await setupOf(rooms, room, 1);
  return { words: entriesOf(settings).map(({ text }) => text), pupils };
}

/** A try at homework that was begun and left does not hide the finished one before it. */
async function runToShow(
  rooms: Rooms,
  { code, terms }: Room,
  id: number,
  last: Progress,
  round: number | undefined,
): Promise<StoredRun | undefined> {
  if (!round && terms.mode === "homework" && !last.done && last.round > 1) {
    const before = (await rooms.run(code, id, last.round - 1)).value;
    if (before?.done) return before;
  }
  return (await rooms.run(code, id, round ?? last.round)).value;
}

async function resultOf(rooms: Rooms, room: Room, run: StoredRun): Promise<PupilResult["run"]> {
  const { round, score, done, late, at, best } = run;
  const recording = await wholeRecording(rooms, room, run);
  const edition = await rooms.services.editions(editionOf(recording.setup));
  const [words = []] = reportOf(recording, edition).seats;
  return { round, score, done, late, at, bestWord: best, words };
}

/** A stored run with the room's settings put back. */
export async function wholeRecording(rooms: Rooms, room: Room, run: StoredRun): Promise<Recording> {
  return { ...parseReplay(run.replay), setup: await setupOf(rooms, room, run.round) };
}

async function setupOf(rooms: Rooms, room: Room, round: number): Promise<Setup> {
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

/** A class must not be shown ALOT or DONT as the best word. */
function withMarks(settings: Settings, word: string): string {
  const { text } = entryFor(settings, word);
  return withoutMarks(text) === text ? word : text;
}

function hashOf(moves: Recording["moves"]): string {
  return digest(JSON.stringify(moves)).slice(0, 12);
}
