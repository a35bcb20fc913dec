import { type Handler, Hono } from "hono";
import * as v from "valibot";
import { duelEdition } from "../../formats/api/duel_plays.ts";
import { type Invitation, MAX_DUEL_HANDS } from "../../formats/api/duels.ts";
import { ApiError } from "../../formats/api/protocol.ts";
import { DEFAULT_LANGUAGE, LANGUAGE_CODE } from "../../rules/language.ts";
import { DIFFICULTIES } from "../../rules/settings.ts";
import { callerOf, codeOf, keyOf } from "../meeting/access.ts";
import { gateFor } from "../meeting/gate.ts";
import { NEWS } from "../meeting/waiting.ts";
import { acceptName } from "../names/screen.ts";
import { addressOf, answer, limited, readBody, readQuery, wholeNumber } from "../http/requests.ts";
import type { Services } from "../services.ts";
import { askRematch, checkOpen, endStalled, join, leave, play } from "./duel.ts";
import { Duels } from "./duels.ts";

/** About what a duel takes in the store by its end. */
const DUEL_BYTES = 1500;

const GUEST = v.object({
  name: v.string(),
  newest: v.optional(v.object({ rulesVersion: wholeNumber(1), edition: wholeNumber(1) })),
  family: v.optional(v.boolean(), false),
});

const HOST = v.object({
  ...GUEST.entries,
  difficulty: v.optional(v.picklist(DIFFICULTIES), "normal"),
  hands: v.optional(wholeNumber(1, MAX_DUEL_HANDS), 3),
  language: v.optional(
    v.pipe(LANGUAGE_CODE, v.transform((code) => code === DEFAULT_LANGUAGE ? undefined : code)),
  ),
});

/** A request names its match, so that a late one cannot land in the rematch. */
const MATCH = v.object({ match: wholeNumber(1) });

const PLAYS = v.object({
  ...MATCH.entries,
  plays: v.pipe(
    v.array(v.pipe(v.string(), v.regex(/^(\p{Ll}{1,15}|\.)$/u, "Expected a word or a full stop"))),
    v.maxLength(10 * MAX_DUEL_HANDS),
  ),
});

export function duelRoutes(services: Services): Hono {
  const { editions, limiter, now } = services;
  const duels = new Duels(services);
  const { members, visitors } = gateFor(
    "duel",
    services,
    async ({ code, key }) =>
      (await duels.find(code)).value.players.some((player) => player.key === key),
  );

  const inMatch = (change: typeof endStalled): Handler => async (c) => {
    const { match } = await readBody(c, MATCH);
    const view = await duels.act(callerOf(c, "duel"), (duel, player) => {
      if (match === duel.match) change(duel, player, now());
    });
    return answer(c, view);
  };

  return new Hono()
    .post("/", limited(limiter, "duel"), async (c) => {
      const key = keyOf(c, "duel");
      const { name, newest, ...terms } = await readBody(c, HOST);
      const host = { key, newest, name: await acceptName(name, editions, terms.language) };
      const create = () => duels.create(terms, host);
      const { code } = await limiter.paying("roomBytes", addressOf(c), DUEL_BYTES, create);
      return answer(c, await duels.act({ code, key }), 201);
    })
    .get("/:code/invitation", visitors, async (c) => {
      const duel = (await duels.find(codeOf(c, "duel"))).value;
      checkOpen(duel);
      const { code, terms, players } = duel;
      return answer(c, { code, terms, host: players[0]?.name ?? "" } satisfies Invitation);
    })
    .post("/:code/join", members, async (c) => {
      const seat = callerOf(c, "duel");
      const { name, newest, family } = await readBody(c, GUEST);
      const { language } = (await duels.find(seat.code)).value.terms;
      const guest = { key: seat.key, newest, name: await acceptName(name, editions, language) };
      await duels.update(seat.code, (duel) => join(duel, guest, family, now()));
      return answer(c, await duels.act(seat));
    })
    .get("/:code", members, async (c) => {
      const { after } = readQuery(c, NEWS);
      return answer(c, await duels.news(callerOf(c, "duel"), after));
    })
    .post("/:code/plays", members, async (c) => {
      const { match, plays } = await readBody(c, PLAYS);
      const view = await duels.act(callerOf(c, "duel"), async (duel, player) => {
        if (match !== duel.match) throw new ApiError("out-of-step", "That match is not in play.");
        play(duel, player, plays, await editions(duelEdition(duel)), now());
      });
      return answer(c, view);
    })
    .post("/:code/rematch", members, inMatch(askRematch))
    .post("/:code/end", members, inMatch(endStalled))
    .post("/:code/leave", members, async (c) => {
      await readBody(c, v.object({}));
      return answer(c, await duels.act(callerOf(c, "duel"), leave));
    });
}
