/** Taking in a run. No score is taken on trust: each comes from playing a replay again. */
import * as v from "valibot";
import { ApiError } from "../../formats/api/protocol.ts";
import { bareReplay } from "../../formats/api/room_runs.ts";
import {
  MAX_LIST_ENTRIES,
  MAX_ROUNDS,
  type RunReport,
  type TryId,
} from "../../formats/api/rooms.ts";
import { MAX_WORK, packMoves, unpackMoves } from "../../formats/replay.ts";
import { workOf } from "../../rules/playback.ts";
import { TICKS_PER_SECOND } from "../../rules/rules.ts";
import type { Recording, Setup } from "../../rules/session.ts";
import { wholeNumber } from "../http/requests.ts";
import { readRecording } from "../replays/replayer.ts";
import { digest } from "../secrets.ts";
import { storedSize, type Write } from "../storage/store.ts";
import { runKey } from "./keys.ts";
import {
  changeSeat,
  isFinished,
  isHomework,
  type Progress,
  type Room,
  type RoomState,
  type Seat,
} from "./room.ts";
import type { Extra, Rooms } from "./rooms.ts";
import { checkPlayable, endFor, MAX_ROUND_ID, type Round, roundOf } from "./rounds.ts";
import { sheetWith } from "./sheets.ts";
import {
  isSameTry,
  type OwnSettings,
  resultOf,
  setupOf,
  type StoredRun,
  storedRun,
  summarise,
} from "./stored_runs.ts";

/** How far a page's idea of the server's clock may be ahead. */
const CLOCK_SLACK_MS = 3000;

/** Moves that arrive longer than this after the end still count, but the host is told. */
const LATE_MS = 20_000;

/** A live run's replay is stored again once its seat would hold more characters of it than this. */
const MAX_TAIL_LENGTH = 60;

/** A value holds 64 KiB. A run that would be larger is stored with no summary. */
const MAX_RUN_BYTES = 62_000;

export const SUPPORTS = v.object({
  words: v.optional(wholeNumber(1, MAX_LIST_ENTRIES)),
  tiles: v.optional(v.boolean()),
  moreTime: v.optional(v.boolean()),
});

export const RUN = v.object({
  round: wholeNumber(1, MAX_ROUND_ID),
  attempt: v.optional(wholeNumber(1, MAX_ROUNDS)),
  supports: v.optional(SUPPORTS),
  replay: v.string(),
  ended: v.optional(v.boolean(), false),
  age: v.optional(wholeNumber(0), 0),
});

/** A try from a class's file says for itself whether it was late. */
type Report = RunReport & { readonly late?: boolean };

/**
 * Takes a player's run so far into their seat. An older or repeated report is harmless, and one
 * for a past round still counts.
 */
export async function takeRun(
  rooms: Rooms,
  state: RoomState,
  seat: Seat,
  report: Report,
): Promise<Extra | undefined> {
  const { room } = state;
  const { store, replayer, now } = rooms.services;
  const { attempt, replay, ended, age } = report;
  const round = await roundOf(rooms, room, report.round);
  checkPlayable(room, round, attempt, now());
  const which = { round: round.id, attempt };
  const key = runKey(room.code, seat.id, which);
  const last = seat.run;
  const isPast = last !== undefined && compareTries(which, last) < 0;
  const stored = isPast || attempt ? await store.get<StoredRun>(key) : undefined;
  const known = stored ? stored.value : isSameTry(last, which) ? last : undefined;

  const sent = readRecording(replay);
  const own = ownSettings(room, sent, stored?.value ?? report);
  const recording = onSetup(sent, await setupOf(rooms, room, round, { ...own, attempt }));
  checkTiming(round, recording.ticks, now());
  const { moves, ticks, setup: { rules } } = recording;
  if (known && (known.done || moves.length < known.moves)) return undefined;
  if (known && hashOf(moves.slice(0, known.moves)) !== known.hash) {
    throw new ApiError("out-of-step", "These moves differ from those made already.");
  }

  const id = JSON.stringify([key, room.createdAt, own]);
  const verdict = await replayer.judge(recording, replay, id);
  const summary = summarise(verdict, recording, round);
  const { score, best, finished, words, marks } = summary;
  const newMoves = moves.length - (known?.moves ?? 0);
  // A table is sent a daily once, when it is over, so that no one plays on after seeing the others'.
  const done = ended || verdict.isOver || room.use === "table";
  const isSame = newMoves === 0 && score === known?.score && finished === isFinished(known);
  if (isSame && !done) return undefined;
  const isLate = report.late ?? (newMoves > 0 && now() > endFor(round, seat) + LATE_MS);
  const progress: Progress = {
    ...which,
    score,
    best,
    moves: moves.length,
    hash: hashOf(moves),
    ...done && { done },
    ...(done || finished) && { finished },
    ...(known?.late || isLate) && { late: true },
  };
  const newShare = known ? newMoves / Math.max(1, moves.length) : 1;

  const unstored = newMoves + (known?.tail ? unpackMoves(rules, known.tail).moves.length : 0);
  const tail = packMoves(rules, { moves: moves.slice(moves.length - unstored), ticks });
  if (known && !stored && !done && round.terms.mode === "live" && tail.length <= MAX_TAIL_LENGTH) {
    noteRun(state, seat, { ...progress, tail });
    const growth = tail.length - (known.tail?.length ?? 0);
    return { writes: [], bytes: Math.max(replay.length * newShare, growth) };
  }

  const at = Math.max(room.createdAt, now() - age);
  const bare: StoredRun = { ...progress, ...own, id: seat.id, replay: bareReplay(recording), at };
  const bareBytes = storedSize([{ key, value: bare }]);
  const whole = { ...bare, summary: { words, marks } };
  const wholeBytes = done ? storedSize([{ key, value: whole }]) : Infinity;
  const hasSummary = wholeBytes <= MAX_RUN_BYTES;
  const bytes = bareBytes * newShare + (hasSummary ? wholeBytes - bareBytes : 0);
  const writes: Write[] = [{ key, value: hasSummary ? whole : bare }];
  if (last?.tail && compareTries(which, last) > 0) {
    const value = await storedRun(rooms, { room, seat }, last);
    writes.push({ key: runKey(room.code, seat.id, last), value });
  }
  const read: Deno.AtomicCheck[] = stored ? [stored] : [];
  if (room.use === "class" || room.use === "table") {
    const sheet = await sheetWith(rooms, room, seat.id, resultOf(bare, summary));
    read.push(sheet);
    writes.push(sheet);
  }
  noteRun(state, seat, progress);
  return { read, writes, bytes };
}

function compareTries(a: TryId, b: TryId): number {
  return a.round - b.round || (a.attempt ?? 0) - (b.attempt ?? 0);
}

function ownSettings({ use }: Room, sent: Recording, { supports }: OwnSettings): OwnSettings {
  if (use === "table") return { family: sent.setup.settings.family };
  return use === "class" && Object.values(supports ?? {}).some(Boolean) ? { supports } : {};
}

/** A seat holds its latest run and, if that is unfinished homework, the last finished one. */
function noteRun(state: RoomState, seat: Seat, progress: Progress): void {
  const runs = [progress, seat.run, seat.finishedRun]
    .filter((run) => run !== undefined)
    .sort((a, b) => compareTries(b, a));
  const [run] = runs;
  const finished = isHomework(state.room) ? runs.find(isFinished) : undefined;
  changeSeat(state, seat, {
    run,
    finishedRun: finished?.round === run?.round ? undefined : finished,
  });
}

/** The moves of a replay, on the round's own setup whatever the replay says. */
function onSetup(sent: Recording, setup: Setup): Recording {
  if (sent.setup.rules !== setup.rules || sent.setup.seed !== setup.seed) {
    throw new ApiError("bad-replay", "This run was not played in that round.");
  }
  const recording = { ...sent, setup };
  // This is only an estimate. The replayer also limits the time that a run takes.
  if (workOf(recording) > MAX_WORK) {
    throw new ApiError("too-large", "This run has too many costly moves.");
  }
  return recording;
}

function checkTiming({ terms, startsAt }: Round, ticks: number, now: number): void {
  if (ticks > (terms.ticks ?? Infinity)) {
    throw new ApiError("illegal", "This run is longer than its round.");
  }
  const early = startsAt + ticks * 1000 / TICKS_PER_SECOND - CLOCK_SLACK_MS - now;
  if (early <= 0) return;
  const message = "This run came back sooner than it could have been played.";
  throw new ApiError("too-soon", message, { retryAfter: Math.ceil(early / 1000) });
}

function hashOf(moves: Recording["moves"]): string {
  return digest(JSON.stringify(moves)).slice(0, 12);
}
