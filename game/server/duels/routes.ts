import { type Context, Hono } from "hono";
import * as v from "valibot";
import {
  type Dealing,
  type Invitation,
  MOST_DUEL_HANDS,
  parseCode,
} from "../../formats/api/duels.ts";
import { ApiError } from "../../formats/api/protocol.ts";
import { currentRules } from "../../rules/games.ts";
import { currentEdition } from "../../rules/lexicon.ts";
import { DIFFICULTIES } from "../../rules/settings.ts";
import { acceptName } from "../name_screen.ts";
import {
  answer,
  bearerToken,
  digits,
  limited,
  readBody,
  readQuery,
  wholeNumber,
} from "../requests.ts";
import { digest, randomSeed } from "../secrets.ts";
import type { Services } from "../services.ts";
import { askRematch, checkOpen, createDuel, join, leave, play } from "./duel.ts";
import { Duels, type Seat } from "./duels.ts";

const GUEST = v.object({ name: v.string(), family: v.optional(v.boolean(), false) });

const HOST = v.object({
  ...GUEST.entries,
  difficulty: v.optional(v.picklist(DIFFICULTIES), "normal"),
  hands: v.optional(wholeNumber(1, MOST_DUEL_HANDS), 3),
});

/** A request names its match, so that a late one cannot land in the rematch. */
const MATCH = v.object({ match: wholeNumber(1, Number.MAX_SAFE_INTEGER) });

const PLAYS = v.object({
  ...MATCH.entries,
  plays: v.pipe(
    v.array(v.pipe(v.string(), v.regex(/^([a-z]{1,15}|\.)$/, "Expected a word or a full stop"))),
    v.maxLength(10 * MOST_DUEL_HANDS),
  ),
});

const NEWS = v.object({ after: v.optional(digits(0, Number.MAX_SAFE_INTEGER), "0") });

export function duelRoutes(services: Services): Hono {
  const { editions, limiter, now } = services;
  const duels = new Duels(services);
  const lobby = limited(limiter, "lobby");
  const inPlay = limited(limiter, "duel");

  return new Hono()
    .post("/", lobby, async (c) => {
      const key = keyOf(c);
      const { name, ...terms } = await readBody(c, HOST);
      const host = { key, name: await acceptName(name, editions) };
      const { code } = await duels.create((code) =>
        createDuel({ code, terms, dealing: newDealing() }, host, now())
      );
      return answer(c, await duels.act({ code, key }), 201);
    })
    .get("/:code/invitation", lobby, async (c) => {
      const duel = (await duels.find(codeOf(c))).value;
      checkOpen(duel);
      const { code, terms, players } = duel;
      return answer(c, { code, terms, host: players[0]?.name ?? "" } satisfies Invitation);
    })
    .post("/:code/join", lobby, async (c) => {
      const seat = seatOf(c);
      const { name, family } = await readBody(c, GUEST);
      const guest = { key: seat.key, name: await acceptName(name, editions) };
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
        play(
          duel,
          player,
          plays,
          await editions({ ...currentEdition(), edition: duel.dealing.edition }),
        );
      });
      return answer(c, view);
    })
    .post("/:code/rematch", inPlay, async (c) => {
      const seat = seatOf(c);
      const { match } = await readBody(c, MATCH);
      const view = await duels.act(seat, (duel, player) => {
        if (match === duel.match) askRematch(duel, player, newDealing());
      });
      return answer(c, view);
    })
    .post("/:code/leave", inPlay, async (c) => {
      const seat = seatOf(c);
      await readBody(c, v.object({}));
      return answer(c, await duels.act(seat, leave));
    });
}

function newDealing(): Dealing {
  const rulesVersion = currentRules("hand").version;
  return { seed: randomSeed(), rulesVersion, edition: currentEdition().edition };
}

function seatOf(c: Context): Seat {
  return { code: codeOf(c), key: keyOf(c) };
}

function codeOf(c: Context): string {
  const code = parseCode(c.req.param("code") ?? "");
  if (!code) throw new ApiError("not-found", "That is not the code of a duel.");
  return code;
}

/** A player is whoever holds the secret that took the seat. Only its hash is kept. */
function keyOf(c: Context): string {
  const token = bearerToken(c) ?? "";
  if (/^[\w-]{32,128}$/.test(token)) return digest(token);
  throw new ApiError("unauthorised", "Send a secret of 32 to 128 characters as a bearer token.");
}
