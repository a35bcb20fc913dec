/** What the operator's commands ask, of a running site or of a store that they open themselves. */
import { Hono } from "hono";
import * as v from "valibot";
import { BACKUP, ENTRY_ID, RECORDS_PER_BATCH } from "../../formats/api/archive.ts";
import { ApiError } from "../../formats/api/protocol.ts";
import type { Boards } from "../boards/boards.ts";
import { addressOf, answer, bearerToken, readBody, readQuery, validate } from "../http/requests.ts";
import { codeOf, shortKey } from "../meeting/access.ts";
import { ADMIN_TOKEN_VARIABLE } from "../options.ts";
import { offerPass } from "../rooms/passes.ts";
import { present, type RoomState } from "../rooms/room.ts";
import { endOf, type Rooms } from "../rooms/rooms.ts";
import { isSameSecret } from "../secrets.ts";
import type { Services } from "../services.ts";
import { backupPage, restoreKeys } from "./backup.ts";

export type RoomSummary = ReturnType<typeof summaryOf>;

const RECORDS_PAGE = v.object({ after: v.optional(ENTRY_ID) });
const PAGE = v.object({ after: v.optional(v.pipe(v.string(), v.maxLength(100)), "") });
const BATCH = v.object({ records: v.pipe(v.array(BACKUP.record), v.maxLength(RECORDS_PER_BATCH)) });
const MAX_BATCH_BYTES = RECORDS_PER_BATCH * BACKUP.maxLineLength;

export function operatorRoutes(services: Services, boards: Boards, rooms: Rooms): Hono {
  const { adminToken, limiter, store, now } = services;
  return new Hono()
    .use((c, next) => {
      if (!adminToken) {
        throw new ApiError("not-found", `This server was started without ${ADMIN_TOKEN_VARIABLE}.`);
      }
      limiter.check("guess", addressOf(c));
      if (isSameSecret(bearerToken(c) ?? "", adminToken)) return next();
      limiter.take("guess", addressOf(c));
      throw new ApiError("unauthorised", "That is not the operator’s token.");
    })
    .get("/records", async (c) => {
      const { after = "" } = readQuery(c, RECORDS_PAGE);
      const records = await boards.records(after, RECORDS_PER_BATCH);
      return answer(c, { records, next: records.at(-1)?.id });
    })
    .post("/records", async (c) => {
      let changes = 0;
      for (const record of (await readBody(c, BATCH, MAX_BATCH_BYTES)).records) {
        if ("id" in record) changes += await boards.merge([record]);
        else if (await restoreKeys(store, record, now())) changes++;
      }
      return answer(c, { changes });
    })
    .delete("/records/:id", async (c) => {
      return answer(c, { removed: await boards.remove(validate(ENTRY_ID, c.req.param("id"))) });
    })
    .get("/keys", async (c) => answer(c, await backupPage(store, readQuery(c, PAGE).after, now())))
    .get("/rooms", async (c) => {
      const records: RoomSummary[] = [];
      for await (const code of store.names(["room"], readQuery(c, PAGE).after)) {
        // One that has expired may still be in the store.
        const state = await rooms.read(code).catch((error) => {
          if (error.code !== "not-found") throw error;
        });
        if (state) records.push(summaryOf(state));
        if (records.length === RECORDS_PER_BATCH) return answer(c, { records, next: code });
      }
      return answer(c, { records });
    })
    .delete("/rooms/:code", async (c) => {
      const state = await rooms.read(codeOf(c, "room"));
      await rooms.delete(state.room.code);
      return answer(c, { removed: summaryOf(state) });
    })
    .post("/rooms/:code/pass", async (c) => {
      const pass = crypto.randomUUID();
      const state = await rooms.update(codeOf(c, "room"), ({ room }) => {
        offerPass(room, shortKey(pass), true, now());
      });
      return answer(c, { room: summaryOf(state), pass });
    });
}

/** Enough to tell whose room it is, with no player's name. */
function summaryOf(state: RoomState) {
  const { code, use = "game", terms, createdAt, usedAt } = state.room;
  const name = state.room.name ?? (terms.listName || terms.game);
  const players = present(state).length;
  return { code, use, name, players, createdAt, usedAt, expiresAt: endOf(state.room) };
}
