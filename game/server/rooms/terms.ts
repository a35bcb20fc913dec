/** From what a host asks for to a room, or to what is played in a round. */
import * as v from "valibot";
import { DAY_MS } from "../../formats/api/calendar.ts";
import { MAX_CLASS_DAYS, MAX_LABEL_LENGTH } from "../../formats/api/classes.ts";
import { ApiError } from "../../formats/api/protocol.ts";
import { MAX_DAYS, MAX_LIST_ENTRIES, MAX_MINUTES, ROOM_USES } from "../../formats/api/rooms.ts";
import { currentRules, GAME_IDS } from "../../rules/games.ts";
import { DEFAULT_LANGUAGE, LANGUAGE_CODE } from "../../rules/language.ts";
import { listSettings, takesListIn } from "../../rules/list_settings.ts";
import { TICKS_PER_SECOND } from "../../rules/rules.ts";
import { createSetup } from "../../rules/session.ts";
import { DIFFICULTIES, type Settings, SHARED_SETTINGS } from "../../rules/settings.ts";
import { SPELLING_LIST, type SpellingList, tidyListName } from "../../rules/spelling_list.ts";
import { tooLarge, wholeNumber } from "../http/requests.ts";
import type { Play, Room } from "./room.ts";

/** The longest list, with every character of it escaped. */
export const MAX_LIST_BYTES = 600_000;

/** What a host calls a room, a pupil or a group. */
export const LABEL = v.pipe(
  v.string(),
  v.maxLength(MAX_LABEL_LENGTH),
  v.transform((text) => tidyListName(text).replace(/\s+/g, " ").trim().normalize()),
  v.nonEmpty(),
);

export const GROUP = v.optional(v.nullable(LABEL), null);
export const TIME = wholeNumber(0);

export const GAME_REQUEST = v.object({
  game: v.optional(v.picklist(GAME_IDS), "rain"),
  difficulty: v.optional(v.picklist(DIFFICULTIES), "normal"),
  language: v.optional(LANGUAGE_CODE, DEFAULT_LANGUAGE),
  family: v.optional(v.boolean(), true),
  minutes: v.optional(wholeNumber(1, MAX_MINUTES), 3),
  list: v.optional(SPELLING_LIST),
});

export const ROOM_REQUEST = v.object({
  ...GAME_REQUEST.entries,
  use: v.optional(v.picklist(ROOM_USES), "game"),
  name: v.optional(LABEL),
  mode: v.optional(v.picklist(["live", "homework"]), "live"),
  days: v.optional(wholeNumber(1, MAX_DAYS), 7),
  endsAt: v.optional(TIME),
});

/** A class or a table keeps only the settings that every game has. */
const USUAL = v.object(SHARED_SETTINGS);

type GameRequest = v.InferOutput<typeof GAME_REQUEST>;

/** `more` are settings of the game's own. */
export function planPlay(
  { game, minutes, list, difficulty, language, family }: GameRequest,
  mode: Play["terms"]["mode"],
  more: object = {},
): { readonly play: Play; readonly settings: Settings } {
  const rules = currentRules(game);
  if (list) checkListLength(list);
  const listLength = list?.entries.length ?? 0;
  const own = rules.inRoom?.({ minutes: mode === "live" ? minutes : null, listLength });
  if (!own) {
    throw new ApiError("malformed", `game: "${game}" does not suit a room, or needs a list`);
  }
  if (list && !takesListIn(rules, list.language)) {
    throw new ApiError("malformed", `game: "${game}" has no tiles for a list in this language`);
  }
  const wanted = { difficulty, language, family, ...list && listSettings(list), ...own.settings };
  const { ignoreAccents, ignoreCapitals } = list ?? {};
  const marking = rules.needsList ? { ignoreAccents, ignoreCapitals } : {};
  const { settings, edition } = createSetup(rules, 0, { ...wanted, ...marking, ...more });
  const ticks = mode === "live" ? own.ticks ?? minutes * 60 * TICKS_PER_SECOND : null;
  const listName = list?.name ?? null;
  const terms = { mode, game, difficulty, language: settings.language, family, listName, ticks };
  return { play: { terms, rulesVersion: rules.version, edition }, settings };
}

export function planRoom(
  request: v.InferOutput<typeof ROOM_REQUEST>,
  key: string,
  now: number,
): { readonly settings: Settings; makeRoom(code: string): Room } {
  const { use, name } = request;
  const isLasting = use === "class" || use === "table";
  const mode = isLasting ? "homework" : use === "party" ? "live" : request.mode;
  // A lasting room's own terms say only its language: each of its rounds has others.
  const { play, settings } = planPlay(
    isLasting ? { ...request, game: "hand", difficulty: "normal", list: undefined } : request,
    mode,
  );
  const endsAt = {
    game: mode === "live" ? 0 : now + request.days * DAY_MS,
    party: 0,
    class: request.endsAt ?? now + MAX_CLASS_DAYS * DAY_MS,
    table: Number.MAX_SAFE_INTEGER,
  }[use];
  if (use === "class") checkClassEnd(endsAt, now);
  const { language, family } = settings;
  return {
    settings: isLasting ? v.parse(USUAL, { language, family }) : settings,
    makeRoom: (code) => ({
      code,
      key,
      ...use !== "game" && { use, name },
      ...use === "party" && { match: { from: 1, isOver: false } },
      ...play,
      createdAt: now,
      revision: 1,
      round: 0,
      startsAt: mode === "live" ? 0 : now,
      endsAt,
      locked: false,
      usedAt: now,
      hostSeenAt: now,
      renewedAt: now,
    }),
  };
}

export function checkClassEnd(endsAt: number, now: number): void {
  // A date's end, in the teacher's own time zone, may be up to a day later.
  if (endsAt > now && endsAt <= now + (MAX_CLASS_DAYS + 1) * DAY_MS) return;
  throw new ApiError("malformed", `endsAt: A class ends within the next ${MAX_CLASS_DAYS} days`);
}

export function checkListLength({ entries }: SpellingList): void {
  if (entries.length <= MAX_LIST_ENTRIES) return;
  const message = `A room's list can have up to ${MAX_LIST_ENTRIES} words.`;
  throw tooLarge("room-list", MAX_LIST_ENTRIES, message);
}
