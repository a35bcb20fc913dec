/**
 * Takes each first attempt at a daily to the device's tables. A seat keeps its own copy of a run until
 * the server has it, so the run outlasts an outage and its record.
 */
import { addDays, localDate } from "../../../../formats/api/calendar.ts";
import { DAILY_GAMES } from "../../../../formats/api/daily.ts";
import { dailyRound, TABLE_GRACE_DAYS } from "../../../../formats/api/parties.ts";
import { dailyId } from "../../../../formats/saves/dailies.ts";
import type { RoomSeat } from "../../../../formats/saves/rooms.ts";
import { outbox } from "../../../platform/network/outbox.ts";
import { callAs } from "../../../platform/network/seat.ts";
import { records } from "../../../play/records/records.ts";
import { isSeatLost } from "../connection.ts";
import { forgetSeat, heldSeat, heldSeats, saveSeat } from "../seats.ts";

export function sendDailies(): void {
  for (const seat of heldSeats()) {
    if (seat.use !== "table" || seat.name === null) continue;
    for (const { round, replay } of noteDailies(seat)) if (replay) sendDaily(seat, round, replay);
  }
}

/** Adds the finished dailies that are new to the seat, and drops those too old for a table. */
function noteDailies(seat: RoomSeat): NonNullable<RoomSeat["dailies"]> {
  const { language, dailies: known = [] } = seat;
  const today = localDate(Date.now());
  const dates = Array.from({ length: TABLE_GRACE_DAYS + 1 }, (_, days) => addDays(today, -days));
  const dailies = dates.flatMap((date) =>
    DAILY_GAMES.flatMap((game) => {
      const round = dailyRound(game, date);
      const record = records.get(dailyId({ game, date, language }));
      return known.find((daily) => daily.round === round) ??
        (record && record.stage !== "playing" ? { round, replay: record.replay } : []);
    })
  );
  if (dailies.some((daily) => !known.includes(daily))) saveSeat({ ...seat, dailies });
  return dailies;
}

function sendDaily(seat: RoomSeat, round: number, replay: string): void {
  function settle(): void {
    const latest = heldSeat(seat.token);
    const dailies = latest?.dailies?.map((daily) => daily.round === round ? { round } : daily);
    if (latest) saveSeat({ ...latest, dailies });
  }
  void outbox.send({
    key: `table ${seat.token} ${round}`,
    post: () => callAs("room", seat, "/runs", { round, replay, ended: true }).then(settle),
    onRefusal: (error) => isSeatLost(error) ? forgetSeat(seat) : settle(),
  });
}
