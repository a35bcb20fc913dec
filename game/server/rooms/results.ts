/** The host's table. No mark is stored: each comes from the run's replay, as on the pupil's page. */
import type { PupilResult, RoomResults } from "../../formats/api/rooms.ts";
import { entriesOf } from "../../rules/list_settings.ts";
import type { RoomState } from "./room.ts";
import type { Rooms } from "./rooms.ts";
import { inRoomTerms, type Player, setupOf, storedRun, wholeRecording } from "./runs.ts";

type RunResult = PupilResult["run"];

/** Each pupil's run in `round`, or else the one that counts, word by word. */
export async function resultsOf(
  rooms: Rooms,
  { room, seats }: RoomState,
  round: number | undefined,
): Promise<RoomResults> {
  const pupils: PupilResult[] = [];
  for (const seat of seats.filter(({ gone, run }) => run || !gone)) {
    const player = { room, seat };
    const run = await (round ? resultIn(rooms, player, round) : countedResult(rooms, player));
    pupils.push({ id: seat.id, name: seat.name, lastRound: seat.run?.round ?? 0, run });
  }
  const { settings } = await setupOf(rooms, room, 1);
  return { words: entriesOf(settings).map(({ text }) => text), pupils };
}

/** The last run. In homework, no unfinished try hides a finished one. */
async function countedResult(rooms: Rooms, player: Player): Promise<RunResult> {
  const { room, seat: { run, finishedRun } } = player;
  if (!run) return null;
  const counted = await resultIn(rooms, player, (finishedRun ?? run).round);
  if (room.terms.mode === "live" || !counted || counted.finished) return counted;
  // Only a seat that was stored with no word of what was finished can have more to find.
  for (let round = counted.round - 1; round > 0; round--) {
    const earlier = await resultIn(rooms, player, round);
    if (earlier?.finished) return earlier;
  }
  return counted;
}

async function resultIn(rooms: Rooms, player: Player, round: number): Promise<RunResult> {
  const run = player.seat.run && await storedRun(rooms, player, round);
  if (!run) return null;
  const recording = await wholeRecording(rooms, player.room, run);
  const { words, ...verdict } = await rooms.services.replayer.mark(recording);
  const { score, best, finished } = inRoomTerms(verdict, recording, player.room);
  const { done = false, late = false, at } = run;
  return { round, score, done, finished, late, at, bestWord: best, words };
}
