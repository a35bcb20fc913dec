import { type Context, Hono } from "hono";
import * as v from "valibot";
import { duelEdition, newestVersions } from "../../formats/api/duel_plays.ts";
import {
  type Dealing,
  type Invitation,
  MAX_DUEL_HANDS,
  type Terms,
} from "../../formats/api/duels.ts";
import { ApiError } from "../../formats/api/protocol.ts";
import { DEFAULT_LANGUAGE, LANGUAGE_CODE } from "../../rules/language.ts";
import { DIFFICULTIES } from "../../rules/settings.ts";
import { codeOf, keyOf } from "../meeting/access.ts";
import { NEWS } from "../meeting/waiting.ts";
import { acceptName } from "../name_screen.ts";
import { addressOf, answer, limited, readBody, readQuery, wholeNumber } from "../requests.ts";
import { randomSeed } from "../secrets.ts";
import type { Services } from "../services.ts";
import { askRematch, checkOpen, createDuel, endStalled, join, leave, play } from "./duel.ts";
import { Duels, type Seat } from "./duels.ts";

/** About what a duel takes in the store by its end. */
const DUEL_BYTES = 1500;

const VERSION = wholeNumber(1, Number.MAX_SAFE_INTEGER);

const PLAYER = {
  name: v.string(),
  newest: v.optional(v.object({ rulesVersion: VERSION, edition: VERSION })),
  family: v.optional(v.boolean(), false),
};

const GUEST = v.object(PLAYER);

const HOST = v.object({
  ...PLAYER,
  difficulty: v.optional(v.picklist(DIFFICULTIES), "normal"),
  hands: v.optional(wholeNumber(1, MAX_DUEL_HANDS), 3),
  language: v.optional(
    v.pipe(LANGUAGE_CODE, v.transform((code) => code === DEFAULT_LANGUAGE ? undefined : code)),
  ),
});

/** A request names its match, so that a late one cannot land in the rematch. */
const MATCH = v.object({ match: wholeNumber(1, Number.MAX_SAFE_INTEGER) });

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
  const lobby = limited(limiter, "lobby");
  const inPlay = limited(limiter, "duel");

  return new Hono()
    .post("/", lobby, async (c) => {
      const key = keyOf(c);
      const { name, newest, ...terms } = await readBody(c, HOST);
      const host = { key, newest, name: await acceptName(name, editions, terms.language) };
      limiter.take("bytes", addressOf(c), DUEL_BYTES);
      const { code } = await duels.create(
        terms.language,
        (code) => createDuel({ code, terms, dealing: newDealing(terms) }, host, now()),
      );
      return answer(c, await duels.act({ code, key }), 201);
    })
    .get("/:code/invitation", lobby, async (c) => {
      const duel = (await duels.find(codeOf(c, "duel"))).value;
      checkOpen(duel);
      const { code, terms, players } = duel;
      return answer(c, { code, terms, host: players[0]?.name ?? "" } satisfies Invitation);
    })
    .post("/:code/join", lobby, async (c) => {
      const seat = seatOf(c);
      const { name, newest, family } = await readBody(c, GUEST);
      const { language } = (await duels.find(seat.code)).value.terms;
      const guest = { key: seat.key, newest, name: await acceptName(name, editions, language) };
      await duels.update(seat.code, (duel) => join(duel, guest, family, now()));
      return answer(c, await duels.act(seat));
    })
    .get("/:code", inPlay, async (c) => {
      const { after } = readQuery(c, NEWS);
      return answer(c, await duels.news(seatOf(c), after));
    })
    .post("/:code/plays", inPlay, async (c) => {
      const seat = seatOf(c);
      const { match, plays } = await readBody(c, PLAYS);
      const view = await duels.act(seat, async (duel, player) => {
        if (match !== duel.match) throw new ApiError("out-of-step", "That match is not in play.");
        play(duel, player, plays, await editions(duelEdition(duel)), now());
      });
      return answer(c, view);
    })
    .post("/:code/rematch", inPlay, async (c) => {
      const seat = seatOf(c);
      const { match } = await readBody(c, MATCH);
      const view = await duels.act(seat, (duel, player) => {
        if (match === duel.match) askRematch(duel, player, newDealing(duel.terms), now());
      });
      return answer(c, view);
    })
    .post("/:code/end", inPlay, async (c) => {
      const seat = seatOf(c);
      const { match } = await readBody(c, MATCH);
      const view = await duels.act(seat, (duel, player) => {
        if (match === duel.match) endStalled(duel, player, now());
      });
      return answer(c, view);
    })
    .post("/:code/leave", inPlay, async (c) => {
      const seat = seatOf(c);
      await readBody(c, v.object({}));
      return answer(c, await duels.act(seat, leave));
    });
}

function newDealing({ language }: Terms): Dealing {
  return { seed: randomSeed(), ...newestVersions(language) };
}

function seatOf(c: Context): Seat {
  return { code: codeOf(c, "duel"), key: keyOf(c) };
}
