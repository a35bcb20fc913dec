import { Hono } from "hono";
import * as v from "valibot";
import { DATE, ENTRY_ID } from "../../formats/api/archive.ts";
import { BOARD_CHOICE, chosenBoard } from "../../formats/api/board_choice.ts";
import { lastMoment } from "../../formats/api/calendar.ts";
import { ApiError } from "../../formats/api/protocol.ts";
import type { BoardEntry, BoardName, BoardPage, Submission } from "../../formats/api/scores.ts";
import {
  addressOf,
  answer,
  digits,
  limited,
  readBody,
  readQuery,
  validate,
  wholeNumber,
} from "../http/requests.ts";
import { isSameSecret } from "../secrets.ts";
import type { Services } from "../services.ts";
import type { Boards } from "./boards.ts";
import { boardsOf, isOnBoard } from "./keys.ts";
import { passFor, Submissions } from "./submissions.ts";
import { issueTicket } from "./tickets.ts";

const TICKETS = v.object({ count: v.optional(wholeNumber(1, 20), 1) });

const SUBMISSION = v.pipe(
  v.object({
    name: v.string(),
    replay: v.string(),
    ticket: v.optional(v.string()),
    daily: v.optional(DATE),
    endedAt: v.optional(v.number()),
  }),
  v.check(
    ({ ticket, daily }) => (ticket === undefined) !== (daily === undefined),
    "Expected either a ticket or a daily's date",
  ),
  v.transform(({ ticket = "", daily, ...run }): Submission =>
    daily ? { ...run, daily } : { ...run, ticket }
  ),
);

const PASS = v.object({ pass: v.optional(v.string(), "") });

const BOARD = v.object({
  ...PASS.entries,
  ...BOARD_CHOICE.entries,
  limit: v.optional(digits(1, 100), "10"),
  mine: v.optional(ENTRY_ID),
});

/** A CDN may answer for a few seconds; a browser always asks. */
const SHARED_BRIEFLY = "public, max-age=0, s-maxage=5";

export function boardRoutes(services: Services, boards: Boards): Hono {
  const { keyring, limiter, now } = services;
  const submissions = new Submissions(services, boards);

  /** A daily's words would spoil it for those who have yet to play. */
  const isHidden = (board: BoardName, pass: string): boolean =>
    board.period === "daily" && now() < lastMoment(board.date ?? "") &&
    !isSameSecret(pass, passFor(keyring, board));

  return new Hono()
    .post("/tickets", limited(limiter, "ticket"), async (c) => {
      const { count } = await readBody(c, TICKETS);
      const tickets = Array.from({ length: count }, () => issueTicket(keyring, now()));
      return answer(c, { tickets }, 201);
    })
    .post("/scores", limited(limiter, "score"), async (c) => {
      const submission = await readBody(c, SUBMISSION);
      const { receipt, isNew } = await submissions.submit(submission, addressOf(c));
      return answer(c, receipt, isNew ? 201 : 200);
    })
    .get("/scores", limited(limiter, "read"), async (c) => {
      const query = readQuery(c, BOARD);
      const board = chosenBoard(query, now());
      const hidden = isHidden(board, query.pass);
      const shown = (entry: BoardEntry): BoardEntry =>
        hidden ? { ...entry, bestWord: null } : entry;

      const own = query.mine ? await boards.entry(query.mine) : undefined;
      const page: BoardPage = {
        board,
        entries: (await boards.leaders(board, query.limit)).map(shown),
        hidden,
        mine: own && isOnBoard(own, board)
          ? { entry: shown(own), place: await boards.placeOf(board, own) }
          : undefined,
      };
      if (!query.mine && !query.pass) c.header("Cache-Control", SHARED_BRIEFLY);
      return answer(c, page);
    })
    .get("/scores/:id/replay", limited(limiter, "read"), async (c) => {
      const id = validate(ENTRY_ID, c.req.param("id"));
      const { pass } = readQuery(c, PASS);
      const [entry, replay] = await Promise.all([boards.entry(id), boards.replay(id)]);
      if (!entry || !replay) throw new ApiError("not-found", "There is no such entry.");
      if (boardsOf(entry).some((board) => isHidden(board, pass))) {
        throw new ApiError("daily-hidden", "Enter your own run of this daily first.");
      }
      return answer(c, { entry, replay });
    });
}
