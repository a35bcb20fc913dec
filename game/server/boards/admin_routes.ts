import { Hono } from "hono";
import * as v from "valibot";
import {
  BOARD_RECORD,
  ENTRY_ID,
  MAX_LINE_LENGTH,
  RECORDS_PER_BATCH,
} from "../../formats/api/archive.ts";
import { ApiError } from "../../formats/api/protocol.ts";
import { addressOf, answer, bearerToken, readBody, readQuery, validate } from "../http/requests.ts";
import { isSameSecret } from "../secrets.ts";
import type { Services } from "../services.ts";
import type { Boards } from "./boards.ts";

export const ADMIN_TOKEN_VARIABLE = "LETTER_RAIN_ADMIN_TOKEN";

const PAGE = v.object({ after: v.optional(ENTRY_ID) });
const BATCH = v.object({ records: v.pipe(v.array(BOARD_RECORD), v.maxLength(RECORDS_PER_BATCH)) });
const MAX_BATCH_BYTES = RECORDS_PER_BATCH * MAX_LINE_LENGTH;

/** The operator's token, if one is set. Throws if it is too weak to guard anything. */
export function adminTokenFromEnvironment(): string | undefined {
  const token = Deno.env.get(ADMIN_TOKEN_VARIABLE)?.trim();
  if (!token) return undefined;
  if (/^[!-~]{16,}$/.test(token)) return token;
  throw new Error(`${ADMIN_TOKEN_VARIABLE} must be 16 or more ASCII characters, with no spaces.`);
}

/** What `deno task boards --url` talks to. */
export function adminRoutes({ adminToken, limiter }: Services, boards: Boards): Hono {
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
      const { after = "" } = readQuery(c, PAGE);
      return answer(c, { records: await boards.records(after, RECORDS_PER_BATCH) });
    })
    .post("/records", async (c) => {
      const { records } = await readBody(c, BATCH, MAX_BATCH_BYTES);
      return answer(c, { changes: await boards.merge(records) });
    })
    .delete("/records/:id", async (c) => {
      return answer(c, { removed: await boards.remove(validate(ENTRY_ID, c.req.param("id"))) });
    });
}
