/** A class's lists and rounds, and the grid of its pupils against them. */
import * as v from "valibot";
import { DATE } from "../../../formats/api/archive.ts";
import {
  type ClassList,
  type ClassView,
  LIVE_TEST_MS,
  MAX_CLASS_LISTS,
  MAX_CLASS_ROUNDS,
  SET_ACTIVITIES,
} from "../../../formats/api/classes.ts";
import { ApiError } from "../../../formats/api/protocol.ts";
import type { SpellingList } from "../../../rules/spelling_list.ts";
import { wholeNumber } from "../../http/requests.ts";
import { randomSeed } from "../../secrets.ts";
import type { Write } from "../../storage/store.ts";
import { planKey } from "../keys.ts";
import { changePlan, nextId, type Room, type RoomState, type Seat } from "../room.ts";
import { type Extra, type Rooms, textWrites } from "../rooms.ts";
import { endFor, hasOpened, isSetFor, MAX_ROUND_ID, roundOf, type SetRound } from "../rounds.ts";
import { allSheets, type Sheet, sheetOf } from "../sheets.ts";
import { checkListLength, GROUP, planPlay, TIME } from "../terms.ts";
import { isPupil, pupilOf, tooMany } from "./roster.ts";

export const OPEN = v.pipe(
  v.object({ startsAt: TIME, endsAt: TIME }),
  v.check(({ startsAt, endsAt }) => startsAt < endsAt, "It must end after it starts"),
);
export const ROUND = v.pipe(
  v.object({
    list: wholeNumber(1, MAX_ROUND_ID),
    activity: v.picklist(SET_ACTIVITIES),
    group: GROUP,
    week: DATE,
    /** Left out, it is a live test, which the teacher starts. */
    open: v.optional(OPEN),
    dictated: v.optional(v.boolean(), false),
    ignoreAccents: v.optional(v.boolean(), false),
    ignoreCapitals: v.optional(v.boolean(), false),
  }),
  v.check(
    ({ activity, open, dictated }) => open ? !dictated : activity === "test",
    "Only a test can be live, and only a live one dictated",
  ),
);

export async function addList(rooms: Rooms, room: Room, list: SpellingList): Promise<Extra> {
  checkListLength(list);
  if ((await rooms.plan(room, "list")).length >= MAX_CLASS_LISTS) {
    throw tooMany("class-lists", MAX_CLASS_LISTS, "lists");
  }
  const { name, language, entries: { length } } = list;
  const value: ClassList = { id: nextId(room), name, language, length };
  changePlan(room);
  const key = planKey(room.code, "list", value.id);
  return { writes: [{ key, value }, ...textWrites(room.code, value.id, list)] };
}

export async function listOf(rooms: Rooms, room: Room, id: number): Promise<SpellingList> {
  const lists = await rooms.plan<ClassList>(room, "list");
  if (!lists.some((list) => list.id === id)) {
    throw new ApiError("not-found", "There is no such list.");
  }
  // It was checked before it was stored.
  return await rooms.text(room.code, id) as SpellingList;
}

/** A round has its own copy of its list, so that changing the list changes no result. */
export async function addRound(
  rooms: Rooms,
  room: Room,
  request: v.InferOutput<typeof ROUND>,
): Promise<Extra> {
  const { activity, dictated, group, week, ignoreAccents, ignoreCapitals, open } = request;
  const { difficulty, language, family } = room.terms;
  const list = await listOf(rooms, room, request.list);
  const { play, settings } = planPlay(
    { game: "listen", minutes: 0, list, difficulty, language, family },
    "homework",
    { activity, dictated, ignoreAccents, ignoreCapitals },
  );
  const terms = { ...play.terms, mode: open ? "homework" : "live" } as const;
  const times = open ?? { startsAt: 0, endsAt: 0 };
  const round = { ...play, terms, seed: randomSeed(), activity, dictated, group, week, ...times };
  return await storeRound(rooms, room, round, settings);
}

export async function storeRound(
  rooms: Rooms,
  room: Room,
  round: Omit<SetRound, "id">,
  settings: unknown,
): Promise<Extra> {
  if ((await rooms.plan(room, "round")).length >= MAX_CLASS_ROUNDS) {
    throw tooMany("class-rounds", MAX_CLASS_ROUNDS, "rounds");
  }
  const id = nextId(room);
  const write = roundWrite(room, { ...round, id, settingsId: id });
  return { writes: [write, ...textWrites(room.code, id, settings)] };
}

/** Notes the change on `room`. */
export function roundWrite(room: Room, round: SetRound): Write {
  changePlan(room);
  return { key: planKey(room.code, "round", round.id), value: round };
}

/** Opens a round now, or opens it again. */
export function started(round: SetRound, now: number): SetRound {
  const startsAt = hasOpened(round, now) ? round.startsAt : now;
  return { ...round, startsAt, endsAt: round.endsAt > now ? round.endsAt : now + LIVE_TEST_MS };
}

export function stopped(round: SetRound, now: number): SetRound {
  return hasOpened(round, now) && now < round.endsAt ? { ...round, endsAt: now } : round;
}

/** A round that anyone has begun stays, so that no result is lost with it. */
export async function checkUnplayed(rooms: Rooms, room: Room, id: number): Promise<void> {
  await roundOf(rooms, room, id);
  if (![...(await allSheets(rooms, room)).values()].some((sheet) => sheet.has(id))) return;
  const message = "Someone has begun this round already, so it stays.";
  throw new ApiError("out-of-step", message, { reason: "round-played" });
}

/** The whole class for its teacher, or one pupil's part of it. */
export async function classView(rooms: Rooms, state: RoomState, you?: Seat): Promise<ClassView> {
  const { room, room: { planRevision = 0 } } = state;
  const now = rooms.services.now();
  const sheets = you
    ? new Map([[you.id, await sheetOf(rooms, room, you.id)]])
    : await allSheets(rooms, room);
  const sheetFor = ({ id }: Seat): Sheet => sheets.get(id) ?? new Map();
  const isTheirs = (round: SetRound, seat: Seat): boolean =>
    sheetFor(seat).has(round.id) || isSetFor(round, seat);
  // A live test is shown before it starts, so that the pupil's page knows to wait for it.
  const rounds = (await rooms.plan<SetRound>(room, "round"))
    .filter((round) => !you || (isTheirs(round, you) && now >= round.startsAt));
  return {
    planRevision,
    lists: you ? [] : await rooms.plan<ClassList>(room, "list"),
    rounds: rounds.map((round) => {
      const { id, terms, activity, dictated, group, week, startsAt } = round;
      const endsAt = you ? endFor(round, you) : round.endsAt;
      return { id, terms, activity, dictated, group, week, startsAt, endsAt };
    }),
    pupils: (you ? [you] : state.seats).filter(isPupil).map((seat) => {
      const own = rounds.filter((round) => isTheirs(round, seat));
      const cells = Object.fromEntries(own.map(({ id }) => [id, sheetFor(seat).get(id) ?? null]));
      return { ...pupilOf(seat), cells };
    }),
  };
}
