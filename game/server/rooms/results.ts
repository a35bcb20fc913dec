/** Pupils against words, for the host. */
import type { PupilResult, RoomResults, RunResult, TryId } from "../../formats/api/rooms.ts";
import { entriesOf } from "../../rules/list_settings.ts";
import { changeSeat, type Progress, type RoomState, type Seat } from "./room.ts";
import type { Rooms } from "./rooms.ts";
import { isSet, isSetFor, roundOf } from "./rounds.ts";
import { allSheets } from "./sheets.ts";
import { type Player, resultOf, setupOf, storedRun, summaryOf } from "./stored_runs.ts";

/** A commit takes 100 checks, and each changed seat needs one. */
const MAX_MARKED_SEATS = 90;

/** Each pupil's run in round `id`, or else the one that counts, word by word. */
export async function resultsOf(
  rooms: Rooms,
  { room, seats }: RoomState,
  id: number | undefined,
): Promise<RoomResults> {
  // In a plain room every round has the same list, so the current one's serves for any `id`.
  const round = await roundOf(rooms, room, room.use ? id ?? room.round : room.round);
  const sheets = isSet(round) ? await allSheets(rooms, room) : undefined;
  const pupils: PupilResult[] = [];
  for (const seat of seats.filter(({ gone, run }) => run || !gone)) {
    const cell = sheets?.get(seat.id)?.get(round.id);
    if (isSet(round) && !cell && !isSetFor(round, seat)) continue;
    // With no round asked for, it is the last run; but no unfinished try hides a finished one.
    const which = id || room.use
      ? { round: id ?? round.id, attempt: cell?.attempt }
      : seat.finishedRun ?? seat.run;
    const run = which ? await resultIn(rooms, { room, seat }, which) : null;
    pupils.push({ id: seat.id, name: seat.name, lastRound: seat.run?.round ?? 0, run });
  }
  const { settings } = await setupOf(rooms, room, round, {});
  return { words: entriesOf(settings).map(({ text }) => text), pupils };
}

export async function resultIn(
  rooms: Rooms,
  player: Player,
  which: TryId,
): Promise<RunResult | null> {
  const run = await storedRun(rooms, player, which);
  return run ? resultOf(run, await summaryOf(rooms, player.room, run)) : null;
}

/**
 * Migrates homework that was stored with no `finished`, for one seat or else for all: finds from
 * the replays which try was the last to be finished.
 */
export async function markFinishedTries(
  rooms: Rooms,
  state: RoomState,
  only: Seat | undefined,
): Promise<void> {
  const { room } = state;
  const unmarked = (only ? [only] : state.seats)
    .filter(({ run }) => run?.done !== undefined && run.finished === undefined);
  for (const seat of unmarked.slice(0, MAX_MARKED_SEATS)) {
    const { run: last } = seat;
    if (!last) continue;
    let finished: Progress | undefined;
    for (let round = last.round; round > 0 && !finished; round--) {
      const run = await storedRun(rooms, { room, seat }, { round });
      if (!run || !(await summaryOf(rooms, room, run)).finished) continue;
      const { score, best, done, late, moves, hash } = run;
      finished = { round, score, best, done, late, moves, hash, finished: true };
    }
    const isLast = finished?.round === last.round;
    const run = { ...last, finished: isLast };
    // Only a score that comes back is news, and so raises the revision.
    if (finished && !isLast) changeSeat(state, seat, { run, finishedRun: finished });
    else state.seats[seat.id - 1] = { ...seat, run };
  }
}
