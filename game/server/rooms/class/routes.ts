/** The routes of a class. */
import { Hono } from "hono";
import * as v from "valibot";
import { MAX_CLASS_ROUNDS, parseCard } from "../../../formats/api/classes.ts";
import { ApiError } from "../../../formats/api/protocol.ts";
import { MAX_PLAYERS } from "../../../formats/api/rooms.ts";
import { SPELLING_LIST } from "../../../rules/spelling_list.ts";
import { addressOf, answer, digits } from "../../http/requests.ts";
import { type Call, type Desk, NOTHING } from "../desk.ts";
import { cardKey, planKey, textKey } from "../keys.ts";
import { resultIn } from "../results.ts";
import { changePlan, checkHost } from "../room.ts";
import { type Change, erased } from "../rooms.ts";
import { isSet, roundOf, type SetRound } from "../rounds.ts";
import { SUPPORTS } from "../runs.ts";
import { sheetOf } from "../sheets.ts";
import { checkClassEnd, GROUP, LABEL, MAX_LIST_BYTES, TIME } from "../terms.ts";
import { invitationTo } from "../view.ts";
import {
  addList,
  addRound,
  checkUnplayed,
  classView,
  listOf,
  OPEN,
  ROUND,
  roundWrite,
  started,
  stopped,
} from "./plan.ts";
import { addPupils, changePupil, pupilNumbered } from "./roster.ts";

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
const REPORT = v.object({
  rounds: v.optional(digits(1, MAX_CLASS_ROUNDS), String(MAX_CLASS_ROUNDS)),
});

export function addClassRoutes(desk: Desk): void {
  const { rooms, services: { limiter, now } } = desk;

  /** Answers a change with the class as it now is, and the id of anything that it made. */
  async function teach(call: Call, change: Change): Promise<object> {
    const state = await call.asHost(change);
    return { id: state.room.lastId, ...await classView(rooms, state) };
  }

  function changeRound(
    call: Call,
    change: (round: SetRound, now: number) => SetRound,
  ): Promise<object> {
    return teach(call, async ({ room }) => {
      const round = await roundOf(rooms, room, call.id);
      return { writes: isSet(round) ? [roundWrite(room, change(round, now()))] : [] };
    });
  }

  /** `check` throws if the list or round is not there, or has to stay. */
  async function deletePart(
    call: Call,
    kind: "list" | "round",
    check: typeof listOf | typeof checkUnplayed,
  ): Promise<object> {
    const state = await call.asHost(async ({ room }) => {
      await check(rooms, room, call.id);
      changePlan(room);
      return { writes: [erased(planKey(room.code, kind, call.id))] };
    });
    await rooms.erase(textKey(call.code, call.id));
    return await classView(rooms, state);
  }

  desk.get("/class", async (call) => {
    const state = await call.asMember();
    return await classView(rooms, state, call.seatIn(state));
  });

  desk.post("/class", CLASS, async (call, { name, endsAt }) => {
    if (endsAt !== undefined) checkClassEnd(endsAt, now());
    const before = await call.asHost();
    // Wherever this is cut short, no key expires before the class does.
    if (endsAt && endsAt > before.room.endsAt) {
      await rooms.renewKeys({ ...before, room: { ...before.room, endsAt } });
    }
    const after = await call.asHost(({ room }) => {
      Object.assign(room, name && { name }, endsAt && { endsAt });
      changePlan(room);
    });
    if (endsAt) await rooms.renewKeys(after);
    return call.viewOf(after);
  });

  desk.post("/pupils", PUPILS, (call, { pupils }) => {
    const add = () => teach(call, (state) => addPupils(state, pupils, now()));
    return limiter.paying("seats", addressOf(call.c), pupils.length, add);
  });

  desk.post("/pupils/:id", PUPIL, (call, changes) => {
    return teach(call, (state) => changePupil(state, call.id, changes, now()));
  });

  desk.get("/pupils/:id", async (call) => {
    const state = await call.asMember();
    if (call.seatIn(state)?.id !== call.id) checkHost(state, call.key);
    const player = { room: state.room, seat: pupilNumbered(state, call.id) };
    const cells = [...await sheetOf(rooms, state.room, call.id)]
      .sort(([, a], [, b]) => b.at - a.at)
      .slice(0, call.query(REPORT).rounds);
    const runs = await Promise.all(
      cells.map(([round, { attempt }]) => resultIn(rooms, player, { round, attempt })),
    );
    return { runs: runs.filter((run) => run !== null) };
  });

  desk.post("/lists", LIST, (call, { list }) => {
    return teach(call, ({ room }) => addList(rooms, room, list));
  }, MAX_LIST_BYTES);

  desk.get("/lists/:id", async (call) => {
    return { list: await listOf(rooms, (await call.asHost()).room, call.id) };
  });

  desk.post("/rounds", ROUND, (call, request) => {
    return teach(call, ({ room }) => addRound(rooms, room, request));
  });

  desk.post("/rounds/:id", OPEN, (call, open) => changeRound(call, (old) => ({ ...old, ...open })));
  desk.post("/rounds/:id/start", NOTHING, (call) => changeRound(call, started));
  desk.post("/rounds/:id/stop", NOTHING, (call) => changeRound(call, stopped));
  desk.post("/rounds/:id/delete", NOTHING, (call) => deletePart(call, "round", checkUnplayed));
  desk.post("/lists/:id/delete", NOTHING, (call) => deletePart(call, "list", listOf));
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
