/** The routes of a class. */
import { type Context, Hono } from "hono";
import * as v from "valibot";
import { DATE } from "../../../formats/api/archive.ts";
import {
  MAX_CLASS_ROUNDS,
  parseCard,
  type PupilReport,
  SET_ACTIVITIES,
} from "../../../formats/api/classes.ts";
import { ApiError } from "../../../formats/api/protocol.ts";
import { MAX_PLAYERS } from "../../../formats/api/rooms.ts";
import { SPELLING_LIST } from "../../../rules/spelling_list.ts";
import {
  addressOf,
  answer,
  digits,
  readBody,
  readQuery,
  validate,
  wholeNumber,
} from "../../http/requests.ts";
import type { Desk } from "../desk.ts";
import { cardKey, planKey } from "../keys.ts";
import { resultIn } from "../results.ts";
import { changePlan, checkHost, checkUse, type RoomState } from "../room.ts";
import { erased, type Extra } from "../rooms.ts";
import { isSet, roundOf, type SetRound } from "../rounds.ts";
import { MAX_ROUND_ID, NOTHING, SUPPORTS } from "../routes.ts";
import { sheetOf } from "../sheets.ts";
import { checkClassEnd, LABEL, MAX_LIST_BYTES } from "../terms.ts";
import { invitationTo } from "../view.ts";
import {
  addList,
  addRound,
  classView,
  deleteRound,
  listOf,
  roundWrite,
  started,
  stopped,
} from "./plan.ts";
import { addPupils, changePupil, pupilNumbered } from "./roster.ts";

export const TIME = wholeNumber(0, Number.MAX_SAFE_INTEGER);
export const GROUP = v.optional(v.nullable(LABEL), null);

const ID = digits(1, MAX_ROUND_ID);
const CLASS = v.object({ name: v.optional(LABEL), endsAt: v.optional(TIME) });
const PUPILS = v.object({
  pupils: v.pipe(v.array(v.object({ name: LABEL, group: GROUP })), v.maxLength(10 * MAX_PLAYERS)),
});
const PUPIL = v.object({
  name: v.optional(LABEL),
  group: v.optional(v.nullable(LABEL)),
  supports: v.optional(SUPPORTS),
  newCard: v.optional(v.boolean(), false),
});
const LIST = v.object({ list: SPELLING_LIST });
const OPEN = v.pipe(
  v.object({ startsAt: TIME, endsAt: TIME }),
  v.check(({ startsAt, endsAt }) => startsAt < endsAt, "It must end after it starts"),
);
const ROUND = v.pipe(
  v.object({
    list: wholeNumber(1, MAX_ROUND_ID),
    activity: v.picklist(SET_ACTIVITIES),
    group: GROUP,
    week: DATE,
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
const REPORT = v.object({
  rounds: v.optional(digits(1, MAX_CLASS_ROUNDS), String(MAX_CLASS_ROUNDS)),
});

export function idIn(c: Context): number {
  return validate(ID, c.req.param("id"));
}

/** A request that only a class's teacher can make. */
export function asTeacher(
  desk: Desk,
  c: Context,
  act?: (state: RoomState) => void | Extra | Promise<Extra>,
): Promise<RoomState> {
  return desk.asHost(c, (state) => {
    checkUse(state, "class");
    return act?.(state);
  });
}

export function classRoutes(desk: Desk): Hono {
  const { rooms, services: { limiter, now }, gate: { members } } = desk;

  /** Answers a change with the class as it now is, and the id of anything that it made. */
  async function teach(c: Context, act: Parameters<typeof asTeacher>[2]): Promise<Response> {
    const state = await asTeacher(desk, c, act);
    return answer(c, { id: state.room.lastId, ...await classView(rooms, state) });
  }

  function changeRound(c: Context, change: (round: SetRound) => SetRound): Promise<Response> {
    return teach(c, async ({ room }) => {
      const round = await roundOf(rooms, room, idIn(c));
      return { writes: isSet(round) ? [roundWrite(room, change(round))] : [] };
    });
  }

  return new Hono()
    .get("/:code/class", members, async (c) => {
      const state = await desk.asMember(c, (state) => checkUse(state, "class"));
      return answer(c, await classView(rooms, state, desk.seatIn(c, state)));
    })
    .post("/:code/class", members, async (c) => {
      const { name, endsAt } = await readBody(c, CLASS);
      if (endsAt !== undefined) checkClassEnd(endsAt, now());
      const before = await asTeacher(desk, c);
      const renew = (state: RoomState): Promise<void> =>
        rooms.renewKeys({ ...state, room: { ...state.room, endsAt: endsAt ?? state.room.endsAt } });
      // Wherever this is cut short, no key expires before the class does.
      if (endsAt && endsAt > before.room.endsAt) await renew(before);
      const after = await asTeacher(desk, c, ({ room }) => {
        Object.assign(room, name && { name }, endsAt && { endsAt });
        changePlan(room);
      });
      if (endsAt) await renew(after);
      return desk.show(c, after);
    })
    .post("/:code/pupils", members, async (c) => {
      const { pupils } = await readBody(c, PUPILS);
      const add = () => teach(c, (state) => addPupils(state, pupils, now()));
      return await limiter.paying("seats", addressOf(c), pupils.length, add);
    })
    .post("/:code/pupils/:id", members, async (c) => {
      const changes = await readBody(c, PUPIL);
      return await teach(c, (state) => changePupil(state, idIn(c), changes, now()));
    })
    .get("/:code/pupils/:id", members, async (c) => {
      const state = await desk.asMember(c, (state, key) => {
        checkUse(state, "class");
        if (desk.seatIn(c, state)?.id !== idIn(c)) checkHost(state, key);
      });
      const player = { room: state.room, seat: pupilNumbered(state, idIn(c)) };
      const cells = [...await sheetOf(rooms, state.room, player.seat.id)]
        .sort(([, a], [, b]) => b.at - a.at)
        .slice(0, readQuery(c, REPORT).rounds);
      const runs = await Promise.all(
        cells.map(([round, { attempt }]) => resultIn(rooms, player, { round, attempt })),
      );
      return answer(c, { runs: runs.filter((run) => run !== null) } satisfies PupilReport);
    })
    .post("/:code/lists", members, async (c) => {
      const { list } = await readBody(c, LIST, MAX_LIST_BYTES);
      return await teach(c, ({ room }) => addList(rooms, room, list));
    })
    .get("/:code/lists/:id", members, async (c) => {
      const { room } = await asTeacher(desk, c);
      return answer(c, { list: await listOf(rooms, room, idIn(c)) });
    })
    .post("/:code/lists/:id/delete", members, async (c) => {
      await readBody(c, NOTHING);
      const state = await asTeacher(desk, c, async ({ room }) => {
        await listOf(rooms, room, idIn(c));
        changePlan(room);
        return { writes: [erased({ key: planKey(room.code, "list", idIn(c)) })] };
      });
      await rooms.deleteText(state.room, idIn(c));
      return answer(c, await classView(rooms, state));
    })
    .post("/:code/rounds", members, async (c) => {
      const request = await readBody(c, ROUND);
      return await teach(c, ({ room }) => addRound(rooms, room, request));
    })
    .post("/:code/rounds/:id", members, async (c) => {
      const open = await readBody(c, OPEN);
      return await changeRound(c, (round) => ({ ...round, ...open }));
    })
    .post("/:code/rounds/:id/start", members, async (c) => {
      await readBody(c, NOTHING);
      return await changeRound(c, (round) => started(round, now()));
    })
    .post("/:code/rounds/:id/stop", members, async (c) => {
      await readBody(c, NOTHING);
      return await changeRound(c, (round) => stopped(round, now()));
    })
    .post("/:code/rounds/:id/delete", members, async (c) => {
      await readBody(c, NOTHING);
      const state = await asTeacher(
        desk,
        c,
        async ({ room }) => deleteRound(rooms, room, (await roundOf(rooms, room, idIn(c))).id),
      );
      await rooms.deleteText(state.room, idIn(c));
      return answer(c, await classView(rooms, state));
    });
}

/** Finds the class of a pupil's card. */
export function cardRoutes({ rooms, services: { store }, gate: { visitors } }: Desk): Hono {
  return new Hono().get("/:card", visitors, async (c) => {
    const card = parseCard(c.req.param("card") ?? "");
    const code = card && (await store.get<string>(cardKey(card))).value;
    if (!code) throw new ApiError("not-found", "No card has this code.", { reason: "no-card" });
    return answer(c, invitationTo((await rooms.read(code)).room));
  });
}
