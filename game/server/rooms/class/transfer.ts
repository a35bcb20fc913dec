/** The routes behind a class's file. Nothing in one is trusted: each try is played again. */
import { Hono } from "hono";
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
import { addressOf, answer, readBody, wholeNumber } from "../../http/requests.ts";
import type { Found } from "../../storage/store.ts";
import type { Desk } from "../desk.ts";
import { cardKey, runsKey } from "../keys.ts";
import type { Room } from "../room.ts";
import { roundOf, type SetRound } from "../rounds.ts";
import { RUN, SUPPORTS } from "../routes.ts";
import { takeRun } from "../runs.ts";
import type { StoredRun } from "../stored_runs.ts";
import { LABEL, MAX_LIST_BYTES } from "../terms.ts";
import { listOf, storeRound } from "./plan.ts";
import { addPupils, isPupil, pupilNumbered } from "./roster.ts";
import { asTeacher, GROUP, idIn, TIME } from "./routes.ts";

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
  // A twin's number may have made a name longer than one can be typed.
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

const READ_BATCH = 100;

export function transferRoutes(desk: Desk): Hono {
  const { rooms, services: { store, limiter, now }, gate: { members } } = desk;

  async function triesOf({ code }: Room, seat: number): Promise<object[]> {
    const prefix = runsKey(code, seat);
    const tries: object[] = [];
    for (let selector: Deno.KvListSelector = { prefix };;) {
      const found: Found<StoredRun>[] = await store.entries<StoredRun>(selector, READ_BATCH);
      for (
        const { value: { round, attempt, supports, replay, at, done = false, late = false } }
          of found
      ) {
        tries.push({ round, attempt, supports, replay, at, ended: done, late });
      }
      const last = found[READ_BATCH - 1];
      if (!last) return tries;
      selector = { prefix, start: [...last.key, 0] };
    }
  }

  return new Hono()
    .get("/:code/export", members, async (c) => {
      const { room, seats } = await asTeacher(desk, c);
      const { name = "", terms: { language }, createdAt, endsAt } = room;
      const idsOf = (parts: readonly { id: number }[]): number[] => parts.map(({ id }) => id);
      const lists = idsOf(await rooms.plan<ClassList>(room, "list"));
      const rounds = idsOf(await rooms.plan<SetRound>(room, "round"));
      const pupils = idsOf(seats.filter(isPupil));
      return answer(c, { name, language, createdAt, endsAt, lists, rounds, pupils });
    })
    .get("/:code/export/list/:id", members, async (c) => {
      return answer(c, { part: await listOf(rooms, (await asTeacher(desk, c)).room, idIn(c)) });
    })
    .get("/:code/export/round/:id", members, async (c) => {
      const { room } = await asTeacher(desk, c);
      const { settingsId, ...round } = await roundOf(rooms, room, idIn(c));
      return answer(c, { part: { ...round, settings: await rooms.text(room.code, settingsId) } });
    })
    .get("/:code/export/pupil/:id", members, async (c) => {
      const state = await asTeacher(desk, c);
      const { id, name, pupil } = pupilNumbered(state, idIn(c));
      return answer(c, { part: { id, name, ...pupil, tries: await triesOf(state.room, id) } });
    })
    .post("/:code/import/class", members, async (c) => {
      const { createdAt } = await readBody(c, CLASS);
      const state = await asTeacher(desk, c, ({ room }) => {
        room.createdAt = Math.min(room.createdAt, createdAt);
      });
      return desk.show(c, state);
    })
    .post("/:code/import/round", members, async (c) => {
      const { settings, ...round } = await readBody(c, ROUND, 2 * MAX_LIST_BYTES);
      const checked = checkedSettings(round, settings);
      const state = await asTeacher(desk, c, ({ room }) => storeRound(rooms, room, round, checked));
      return answer(c, { id: state.room.lastId });
    })
    .post("/:code/import/pupil", members, async (c) => {
      const { card, ...pupil } = await readBody(c, PUPIL);
      const add = () =>
        asTeacher(desk, c, async (state) => {
          // A printed card goes on working, unless a class on this server has it already.
          const isFree = card && (await store.get(cardKey(card))).value === undefined;
          return addPupils(state, [{ ...pupil, ...isFree && { card } }], now());
        });
      const { seats } = await limiter.paying("seats", addressOf(c), 1, add);
      return answer(c, { id: seats.length });
    })
    .post("/:code/import/pupil/:id", members, async (c) => {
      const { tries } = await readBody(c, TRIES, MAX_LIST_BYTES);
      await asTeacher(desk, c);
      for (const run of tries) {
        let bytes = 0;
        const spend = (cost: number): void => limiter.check("bytes", addressOf(c), bytes = cost);
        await desk.asMemberNow(c, (state) => {
          const player = { room: state.room, seat: pupilNumbered(state, idIn(c)) };
          return takeRun(rooms, player, { ...run, age: Math.max(0, now() - run.at) }, spend);
        });
        limiter.count("bytes", addressOf(c), bytes);
      }
      return answer(c, {});
    });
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
