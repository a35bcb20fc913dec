/** A try as it is stored: its replay, and once it is over the summary that was worked out from it. */
import { bareReplay, roomSetup, withSupports } from "../../formats/api/room_runs.ts";
import type { RunResult, Supports, TryId } from "../../formats/api/rooms.ts";
import { parseReplay, unpackMoves } from "../../formats/replay.ts";
import { entryFor } from "../../rules/list_settings.ts";
import type { WordResult } from "../../rules/report.ts";
import type { ScoredWord } from "../../rules/rules.ts";
import type { Recording, Setup } from "../../rules/session.ts";
import { withoutMarks } from "../../rules/spelling_list.ts";
import type { Verdict } from "../replays/replayer.ts";
import { runKey } from "./keys.ts";
import type { Progress, Room, Seat } from "./room.ts";
import type { Rooms } from "./rooms.ts";
import { type Round, roundOf, roundSetup } from "./rounds.ts";

export interface Player {
  readonly room: Room;
  readonly seat: Seat;
}

/** All that is shown of a try. It follows from the replay. */
export interface Summary extends Pick<Progress, "score" | "best"> {
  readonly finished: boolean;
  readonly words: readonly ScoredWord[];
  readonly marks: readonly WordResult[];
}

/** How one player's settings differ from their round's. */
export interface OwnSettings {
  readonly supports?: Supports;
  /** At a table, where each plays the daily as their own device has it. */
  readonly family?: boolean;
}

export interface StoredRun extends Progress, OwnSettings {
  readonly id: number;
  /** A bare replay. */
  readonly replay: string;
  readonly at: number;
  readonly summary?: Pick<Summary, "words" | "marks">;
}

export function isSameTry(a: TryId | undefined, b: TryId): boolean {
  return a?.round === b.round && a.attempt === b.attempt;
}

/** A player's run, with the moves that only their seat holds yet. */
export async function storedRun(
  { services: { store } }: Rooms,
  { room, seat: { id, run: last } }: Player,
  which: TryId,
): Promise<StoredRun | undefined> {
  const run = last && (await store.get<StoredRun>(runKey(room.code, id, which))).value;
  if (!run || run.done || !isSameTry(last, which) || !last.tail) return run;
  const head = parseReplay(run.replay);
  const tail = unpackMoves(head.setup.rules, last.tail);
  const moves = [...head.moves, ...tail.moves];
  // The seat may be a second older than the run.
  if (moves.length !== last.moves) return run;
  const replay = bareReplay({ ...head, ...tail, moves });
  return { ...run, ...last, tail: undefined, summary: undefined, replay };
}

export function setupOf(
  rooms: Rooms,
  room: Room,
  round: Round,
  { attempt, supports, family }: OwnSettings & Pick<TryId, "attempt">,
): Promise<Setup> {
  const number = attempt ?? round.id;
  async function make(): Promise<Setup> {
    const shared = await roundSetup(rooms, room, round);
    const own = Object.assign(
      withSupports(shared.settings, supports),
      family !== undefined && { family },
    );
    return roomSetup(shared, own, number);
  }
  if (supports || family !== undefined) return make();
  // Checking a list's settings costs more than the rest of a post.
  return rooms.memo(room.code, `setup ${round.id} ${number}`, round.seed, make);
}

/** A stored run with its round's settings put back. */
export async function wholeRecording(rooms: Rooms, room: Room, run: StoredRun): Promise<Recording> {
  const round = await roundOf(rooms, room, run.round);
  return { ...parseReplay(run.replay), setup: await setupOf(rooms, room, round, run) };
}

export function summarise(
  verdict: Verdict,
  { setup, ticks }: Recording,
  { terms }: Round,
): Summary {
  const { score, best, words, marks, isFinished } = verdict;
  // The best word is shown as the list writes it: "a lot", not ALOT.
  const { text = "" } = best ? entryFor(setup.settings, best.word) : {};
  return {
    score,
    best: best && withoutMarks(text) !== text ? { ...best, word: text } : best,
    // A game with no end of its own is finished by lasting the round.
    finished: isFinished || ticks === terms.ticks,
    words,
    marks,
  };
}

/** The stored summary, or else one from playing the run again. */
export async function summaryOf(rooms: Rooms, room: Room, run: StoredRun): Promise<Summary> {
  const { score, best, finished = false, summary } = run;
  if (summary) return { score, best, finished, ...summary };
  const recording = await wholeRecording(rooms, room, run);
  const verdict = await rooms.services.replayer.review(recording);
  return summarise(verdict, recording, await roundOf(rooms, room, run.round));
}

export function resultOf(run: StoredRun, { score, best, finished, marks }: Summary): RunResult {
  const { round, attempt, supports, done = false, late = false, at } = run;
  const summary = { score, finished, bestWord: best, words: marks };
  return { round, attempt, supports, done, late, at, ...summary };
}
