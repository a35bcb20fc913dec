/** A class's pupils and their cards. */
import { randomInt } from "node:crypto";
import { CARD_LENGTH, cardToken, type Pupil } from "../../../formats/api/classes.ts";
import { CODE_ALPHABET } from "../../../formats/api/codes.ts";
import { ApiError, type Reason } from "../../../formats/api/protocol.ts";
import { MAX_PLAYERS } from "../../../formats/api/rooms.ts";
import { tooLarge } from "../../http/requests.ts";
import { shortKey } from "../../meeting/access.ts";
import { unusedName } from "../../names/twins.ts";
import type { Write } from "../../storage/store.ts";
import { cardKey } from "../keys.ts";
import {
  changePlan,
  changeSeat,
  MAX_SEATS,
  present,
  type PupilFacts,
  type RoomState,
  type Seat,
  seatNumbered,
} from "../room.ts";
import { erased, type Extra } from "../rooms.ts";

export type PupilSeat = Seat & { readonly pupil: PupilFacts };

export type NewPupil = Pick<Pupil, "name" | "group"> & Partial<PupilFacts>;

export function isPupil(seat: Seat): seat is PupilSeat {
  return seat.pupil !== undefined;
}

export function pupilNumbered(state: RoomState, id: number): PupilSeat {
  const seat = seatNumbered(state, id);
  if (!isPupil(seat)) throw new ApiError("not-found", "There is no such pupil.");
  return seat;
}

export function pupilOf({ id, name, pupil: { group, supports, card } }: PupilSeat): Pupil {
  return { id, name, group, supports, card };
}

/** A repeated name is given a number, as in any room. A teacher's own roster is not screened. */
export function addPupils(state: RoomState, pupils: readonly NewPupil[], now: number): Extra {
  const { room, seats } = state;
  const isFull = present(state).length + pupils.length > MAX_PLAYERS ||
    seats.length + pupils.length > MAX_SEATS;
  if (isFull) throw tooMany("class-pupils", MAX_PLAYERS, "pupils");
  const writes = pupils.map(({ name, card = newCard(), ...facts }) => {
    const pupil = { supports: {}, addedAt: now, groupedAt: now, ...facts, card };
    const unused = unusedName(name, present(state).map(({ name }) => name));
    const id = seats.length + 1;
    seats.push({ id, key: keyOf(card), name: unused, revision: 1, since: 0, pupil });
    return { key: cardKey(card), value: room.code };
  });
  changePlan(room);
  // A commit takes only 100 checks. So imported cards are checked, and random ones trusted to differ.
  return { read: writes.filter((_, index) => pupils[index]?.card).map(isFree), writes };
}

export function changePupil(
  state: RoomState,
  id: number,
  changes: Partial<Pick<Pupil, "name" | "group" | "supports">> & { readonly newCard: boolean },
  now: number,
): Extra {
  const seat = pupilNumbered(state, id);
  const old = seat.pupil;
  const { name = seat.name, group = old.group, supports = old.supports } = changes;
  const card = changes.newCard ? newCard() : old.card;
  const others = present(state).filter((other) => other !== seat).map(({ name }) => name);
  const groupedAt = group === old.group ? old.groupedAt : now;
  const pupil = { ...old, group, supports, card, groupedAt };
  changeSeat(state, seat, { name: unusedName(name, others), key: keyOf(card), pupil });
  changePlan(state.room);
  if (card === old.card) return { writes: [] };
  const write = { key: cardKey(card), value: state.room.code };
  return { writes: [write, erased(cardKey(old.card))] };
}

export function tooMany(reason: Reason, max: number, noun: string): ApiError {
  return tooLarge(reason, max, `A class can have up to ${max} ${noun}.`);
}

/** Each half has a digit in its middle, so that it spells nothing. */
function newCard(): string {
  const [letters = "", digits = ""] = CODE_ALPHABET.split(/(?=\d)(?<!\d)/);
  const signs = Array.from(
    { length: CARD_LENGTH },
    (_, at) => at % 5 === 2 ? digits : letters + digits,
  );
  return signs.map((choices) => choices.charAt(randomInt(choices.length))).join("");
}

function keyOf(card: string): string {
  return shortKey(cardToken(card));
}

function isFree({ key }: Write): Deno.AtomicCheck {
  return { key, versionstamp: null };
}
