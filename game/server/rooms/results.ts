/** Pupils against words, for the host. */
import type { PupilResult, RoomResults, RunResult, TryId } from "../../formats/api/rooms.ts";
import { entriesOf } from "../../rules/list_settings.ts";
import type { RoomState } from "./room.ts";
import type { Rooms } from "./rooms.ts";
import { isSet, isSetFor, roundOf } from "./rounds.ts";
import { allSheets } from "./sheets.ts";
import { type Player, resultOf, setupOf, storedRun, summaryOf } from "./stored_runs.ts";

/** Each pupil's run in round `id`, or else the one that counts, word by word. */
export async function resultsOf(
  rooms: Rooms,
  { room, seats }: RoomState,
  id: number | undefined,
): Promise<RoomResults> {
  // Where every round has the same list, one that has not begun can be asked for too.
  const round = await roundOf(rooms, room, room.use ? id ?? room.round : room.round);
  const sheets = isSet(round) ? await allSheets(rooms, room) : undefined;
  const pupils: PupilResult[] = [];
  for (const seat of seats.filter(({ gone, run }) => run || !gone)) {
    const player = { room, seat };
    const cell = sheets?.get(seat.id)?.get(round.id);
    if (isSet(round) && !cell && !isSetFor(round, seat)) continue;
    const run = id || room.use
      ? await resultIn(rooms, player, { round: id ?? round.id, attempt: cell?.attempt })
      : await countedResult(rooms, player);
    pupils.push({ id: seat.id, name: seat.name, lastRound: seat.run?.round ?? 0, run });
  }
  const { settings } = await setupOf(rooms, room, round, {});
  return { words: entriesOf(settings).map(({ text }) => text), pupils };
}

/** The last run. In homework, no unfinished try hides a finished one. */
async function countedResult(rooms: Rooms, player: Player): Promise<RunResult | null> {
  const { room, seat: { run, finishedRun } } = player;
  const counted = run ? await resultIn(rooms, player, finishedRun ?? run) : null;
  if (room.terms.mode === "live" || !counted || counted.finished) return counted;
  // Only a seat that was stored with no word of what was finished can have more to find.
  for (let round = counted.round - 1; round > 0; round--) {
    const earlier = await resultIn(rooms, player, { round });
    if (earlier?.finished) return earlier;
  }
  return counted;
}

export async function resultIn(
  rooms: Rooms,
  player: Player,
  which: TryId,
): Promise<RunResult | null> {
  const run = await storedRun(rooms, player, which);
  return run ? resultOf(run, await summaryOf(rooms, player.room, run)) : null;
}
