/** The routes behind a class's file. Nothing in one is trusted: each try is played again. */
import * as v from "valibot";
import { DATE } from "../../../formats/api/archive.ts";
import { type ClassList, parseCard, SET_ACTIVITIES } from "../../../formats/api/classes.ts";
import { ApiError } from "../../../formats/api/protocol.ts";
import { roomSetup } from "../../../formats/api/room_runs.ts";
import { FormatError } from "../../../formats/format_error.ts";
import { LANGUAGE_CODE } from "../../../rules/language.ts";
import { MAX_SEED } from "../../../rules/random.ts";
import { DIFFICULTIES } from "../../../rules/settings.ts";
import { MAX_LENGTH } from "../../../rules/spelling_list.ts";
import { addressOf, wholeNumber } from "../../http/requests.ts";
import type { Desk } from "../desk.ts";
import { cardKey, runsKey } from "../keys.ts";
import { changeRoom } from "../room.ts";
import { roundOf, type SetRound } from "../rounds.ts";
import { RUN, SUPPORTS, takeRun } from "../runs.ts";
import type { StoredRun } from "../stored_runs.ts";
import { GROUP, LABEL, MAX_LIST_BYTES, TIME } from "../terms.ts";
import { listOf, storeRound } from "./plan.ts";
import { addPupils, isPupil, pupilNumbered } from "./roster.ts";

const VERSION = wholeNumber(1, 1000);
const ROUND = v.object({
  terms: v.object({
    mode: v.picklist(["live", "homework"]),
    game: v.literal("listen"),
    difficulty: v.picklist(DIFFICULTIES),
    language: LANGUAGE_CODE,
    family: v.boolean(),
    listName: v.nullable(v.pipe(v.string(), v.maxLength(MAX_LENGTH.name))),
    ticks: v.null(),
  }),
  rulesVersion: VERSION,
  edition: VERSION,
  seed: wholeNumber(0, MAX_SEED),
  activity: v.picklist(SET_ACTIVITIES),
  dictated: v.boolean(),
  group: GROUP,
  week: DATE,
  startsAt: TIME,
  endsAt: TIME,
  settings: v.unknown(),
});
const PUPIL = v.object({
  // The number that a repeated name was given is dropped, as it may make the name too long.
  name: v.pipe(v.string(), v.transform((name) => name.replace(/ \(\d+\)$/, "")), LABEL),
  group: GROUP,
  supports: SUPPORTS,
  card: v.pipe(v.string(), v.transform(parseCard)),
  addedAt: TIME,
  groupedAt: TIME,
});
const TRIES = v.object({
  tries: v.array(v.object({ ...RUN.entries, at: TIME, late: v.boolean() })),
});
const CLASS = v.object({ createdAt: TIME });

export function addTransferRoutes(desk: Desk): void {
  const { rooms, services: { store, limiter, now } } = desk;

  desk.get("/export", async (call) => {
    const { room, seats } = await call.asHost();
    const { name = "", terms: { language }, createdAt, endsAt } = room;
    const idsOf = (parts: readonly { id: number }[]): number[] => parts.map(({ id }) => id);
    const lists = idsOf(await rooms.plan<ClassList>(room, "list"));
    const rounds = idsOf(await rooms.plan<SetRound>(room, "round"));
    return {
      name,
      language,
      createdAt,
      endsAt,
      lists,
      rounds,
      pupils: idsOf(seats.filter(isPupil)),
    };
  });

  desk.get("/export/list/:id", async (call) => {
    return { part: await listOf(rooms, (await call.asHost()).room, call.id) };
  });

  desk.get("/export/round/:id", async (call) => {
    const { settingsId, ...round } = await roundOf(rooms, (await call.asHost()).room, call.id);
    return { part: { ...round, settings: await rooms.text(call.code, settingsId) } };
  });

  desk.get("/export/pupil/:id", async (call) => {
    const { id, name, pupil } = pupilNumbered(await call.asHost(), call.id);
    const tries = (await store.all<StoredRun>(runsKey(call.code, id))).map(({ value }) => {
      const { round, attempt, supports, replay, at, done = false, late = false } = value;
      return { round, attempt, supports, replay, at, ended: done, late };
    });
    return { part: { id, name, ...pupil, tries } };
  });

  desk.postAsHost("/import/class", CLASS, ({ room }, { createdAt }) => {
    changeRoom(room, { createdAt: Math.min(room.createdAt, createdAt) });
  });

  desk.post("/import/round", ROUND, async (call, { settings, ...round }) => {
    const checked = checkedSettings(round, settings);
    const { room } = await call.asHost(({ room }) => storeRound(rooms, room, round, checked));
    return { id: room.lastId };
  }, 2 * MAX_LIST_BYTES);

  desk.post("/import/pupil", PUPIL, async (call, { card, ...pupil }) => {
    const add = () =>
      call.asHost(async (state) => {
        // A printed card goes on working, unless a class on this server has it already.
        const isFree = card && (await store.get(cardKey(card))).value === undefined;
        return addPupils(state, [{ ...pupil, ...isFree && { card } }], now());
      });
    return { id: (await limiter.paying("seats", addressOf(call.c), 1, add)).seats.length };
  });

  desk.post("/import/pupil/:id", TRIES, async (call, { tries }) => {
    await call.asHost();
    for (const run of tries) {
      const report = { ...run, age: Math.max(0, now() - run.at) };
      await call.asHost((state) => takeRun(rooms, state, pupilNumbered(state, call.id), report));
    }
    return {};
  }, MAX_LIST_BYTES);
}

function checkedSettings(round: Omit<SetRound, "id">, settings: unknown): unknown {
  try {
    return roomSetup({ terms: round.terms, dealing: round }, settings, 1).settings;
  } catch (error) {
    throw error instanceof FormatError
      ? new ApiError("unknown-version", `${error.message}.`)
      : error;
  }
}
