import type { SaveFormat } from "../../formats/save.ts";
import { Stored } from "./stored.ts";

interface Seat {
  readonly token: string;
  /** When it was last used. */
  readonly at: number;
}

export interface SeatStore<S extends Seat> {
  /** Those that may still be of use, newest first. */
  heldSeats(): S[];
  heldSeat(token: unknown): S | undefined;
  keepSeat(seat: S): void;
  forgetSeat(seat: S): void;
}

/** This device's seats in duels, or in rooms. Each is forgotten `lifeMs` after its last use. */
export function seatStore<S extends Seat>(
  format: SaveFormat<S[]>,
  lifeMs: (seat: S) => number,
): SeatStore<S> {
  const seats = new Stored(format);
  const isRecent = (seat: S) => Date.now() - seat.at < lifeMs(seat);
  const without = (all: readonly S[], { token }: S) =>
    all.filter((seat) => seat.token !== token && isRecent(seat));
  return {
    heldSeats: () => seats.value.filter(isRecent),
    heldSeat: (token) => seats.value.find((seat) => seat.token === token && isRecent(seat)),
    keepSeat: (seat) => seats.update((all) => [{ ...seat, at: Date.now() }, ...without(all, seat)]),
    forgetSeat: (seat) => seats.update((all) => without(all, seat)),
  };
}
