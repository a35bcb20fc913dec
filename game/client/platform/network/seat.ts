/** A seat in a duel or a room is held by a secret, which the device makes up. */
import type { SaveFormat } from "../../../formats/save.ts";
import { setAddress } from "../navigation.ts";
import { Stored } from "../storage/stored.ts";
import { call, isFinal } from "./http.ts";

export type Meeting = "duel" | "room";

/** Asks about a duel or a room as the holder of a seat. A `body` makes it a POST. */
export function callAs<T>(
  meeting: Meeting,
  { code, token }: Pick<Seat, "code" | "token">,
  path: string,
  body?: object,
): Promise<T> {
  return call<T>(`${meeting}s/${code}${path}`, { body, token });
}

export function newToken(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(20));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Has a reload bring this tab back to its own seat. Another tab may have another. */
export function bindTab(meeting: Meeting, code: string, token: string, more: object = {}): void {
  setAddress(`${location.pathname}#${meeting}=${code}`, { [`${meeting}Token`]: token, ...more });
}

export function tokenOfTab(meeting: Meeting): string | undefined {
  return history.state?.[`${meeting}Token`];
}

export interface Seat {
  readonly code: string;
  readonly token: string;
  /** When it was last used. */
  readonly at: number;
}

interface SeatStore<S extends Seat> {
  /** The seats that may still be of use, newest first. */
  heldSeats(): S[];
  heldSeat(token: unknown): S | undefined;
  saveSeat(seat: S): void;
  forgetSeat(seat: S): void;
  /** Asks the server for the seat, and gives its answer. Throws an error that says why not. */
  joinAs<T>(seat: S, body: object): Promise<T>;
}

/** This device's seats in duels, or in rooms. Each is forgotten `lifeMs` after its last use. */
export function seatStore<S extends Seat>(
  meeting: Meeting,
  format: SaveFormat<S[]>,
  lifeMs: (seat: S) => number,
): SeatStore<S> {
  const seats = new Stored(format);
  const isRecent = (seat: S) => Date.now() - seat.at < lifeMs(seat);
  const without = (all: readonly S[], { token }: S) =>
    all.filter((seat) => seat.token !== token && isRecent(seat));
  const store: SeatStore<S> = {
    heldSeats: () => seats.value.filter(isRecent),
    heldSeat: (token) => seats.value.find((seat) => seat.token === token && isRecent(seat)),
    saveSeat: (seat) => seats.update((all) => [{ ...seat, at: Date.now() }, ...without(all, seat)]),
    forgetSeat: (seat) => seats.update((all) => without(all, seat)),
    async joinAs(seat, body) {
      // Saved first, or an answer lost on its way would leave a seat that nobody can take.
      store.saveSeat(seat);
      try {
        return await callAs(meeting, seat, "/join", body);
      } catch (error) {
        if (isFinal(error)) store.forgetSeat(seat);
        throw error;
      }
    },
  };
  return store;
}
