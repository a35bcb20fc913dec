import { Hono } from "hono";
import * as v from "valibot";
import { DATE, ENTRY_ID } from "../../formats/api/archive.ts";
import { BOARD_CHOICE, chosenBoard } from "../../formats/api/board_choice.ts";
import { lastMoment } from "../../formats/api/calendar.ts";
import { ApiError } from "../../formats/api/protocol.ts";
import type { BoardPage, Entry, Receipt, Submission } from "../../formats/api/scores.ts";
import {
  answer,
  digits,
  limited,
  readBody,
  readQuery,
  validate,
  wholeNumber,
} from "../requests.ts";
import { isSameSecret } from "../secrets.ts";
import type { Services } from "../services.ts";
import { type Boards, boardsOf, isOnBoard } from "./boards.ts";
import { type CheckedRun, judge } from "./referee.ts";
import { issueTicket } from "./tickets.ts";

const TICKETS = v.object({ count: v.optional(wholeNumber(1, 20), 1) });

const SUBMISSION = v.pipe(
  v.object({
    name: v.string(),
    replay: v.string(),
    ticket: v.optional(v.string()),
    daily: v.optional(DATE),
  }),
  v.check(
    ({ ticket, daily }) => (ticket === undefined) !== (daily === undefined),
    "Expected either a ticket or a daily's date",
  ),
  v.transform(({ name, replay, ticket = "", daily }): Submission =>
    daily ? { name, replay, daily } : { name, replay, ticket }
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

  const passFor = (game: string, date: string): string => keyring.sign(`daily.${game}.${date}`);

  /** A daily's words would spoil it for those who have yet to play. */
  const isHidden = (game: string, daily: string | null, pass: string): boolean =>
    daily !== null && now() < lastMoment(daily) && !isSameSecret(pass, passFor(game, daily));

  /** The entry that a run already is, if this is the same request again. */
  async function enteredBefore({ entry: { id, name }, replay }: CheckedRun): Promise<Entry> {
    const earlier = await boards.entry(id);
    if (earlier?.name === name && await boards.replay(id) === replay) return earlier;
    throw new ApiError("already-entered", "This run has been entered already.");
  }

  async function receiptFor(entry: Entry): Promise<Receipt> {
    const places = await Promise.all(
      boardsOf(entry).map(async (board) => [board.period, await boards.placeOf(board, entry)]),
    );
    const pass = entry.daily ? passFor(entry.game, entry.daily) : undefined;
    return { entry, places: Object.fromEntries(places), pass };
  }

  return new Hono()
    .post("/tickets", limited(limiter, "ticket"), async (c) => {
      const { count } = await readBody(c, TICKETS);
      const tickets = Array.from({ length: count }, () => issueTicket(keyring, now()));
      return answer(c, { tickets }, 201);
    })
    .post("/scores", limited(limiter, "score"), async (c) => {
      const run = await judge(await readBody(c, SUBMISSION), services);
      const isNew = await boards.add({ ...run.entry, replay: run.replay });
      const entry = isNew ? run.entry : await enteredBefore(run);
      return answer(c, await receiptFor(entry), isNew ? 201 : 200);
    })
    .get("/scores", limited(limiter, "read"), async (c) => {
      const query = readQuery(c, BOARD);
      const board = chosenBoard(query, now());
      const hidden = isHidden(board.game, board.period === "daily" ? board.date : null, query.pass);
      const shown = (entry: Entry): Entry => hidden ? { ...entry, bestWord: null } : entry;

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
      if (isHidden(entry.game, entry.daily, pass)) {
        throw new ApiError("daily-hidden", "Enter your own run of this daily first.");
      }
      return answer(c, { entry, replay });
    });
}
