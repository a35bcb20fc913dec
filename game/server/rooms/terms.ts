/** From what a host asks for to a room and the settings of its runs. */
import * as v from "valibot";
import { DAY_MS } from "../../formats/api/calendar.ts";
import { ApiError } from "../../formats/api/protocol.ts";
import { MAX_DAYS, MAX_LIST_ENTRIES, MAX_MINUTES } from "../../formats/api/rooms.ts";
import { currentRules, GAME_IDS } from "../../rules/games.ts";
import { DEFAULT_LANGUAGE, LANGUAGE_CODE } from "../../rules/language.ts";
import { listSettings } from "../../rules/list_settings.ts";
import { TICKS_PER_SECOND } from "../../rules/rules.ts";
import { createSetup } from "../../rules/session.ts";
import { DIFFICULTIES, type Settings } from "../../rules/settings.ts";
import { SPELLING_LIST } from "../../rules/spelling_list.ts";
import { wholeNumber } from "../http/requests.ts";
import { storedSize } from "../storage/store.ts";
import type { Room } from "./room.ts";

/** About what a room takes in the store, without its settings. */
const ROOM_BYTES = 500;

export const ROOM_REQUEST = v.object({
  mode: v.optional(v.picklist(["live", "homework"]), "live"),
  game: v.optional(v.picklist(GAME_IDS), "rain"),
  difficulty: v.optional(v.picklist(DIFFICULTIES), "normal"),
  language: v.optional(LANGUAGE_CODE, DEFAULT_LANGUAGE),
  family: v.optional(v.boolean(), true),
  minutes: v.optional(wholeNumber(1, MAX_MINUTES), 3),
  days: v.optional(wholeNumber(1, MAX_DAYS), 7),
  list: v.optional(SPELLING_LIST),
});

export interface Plan {
  readonly settings: Settings;
  readonly bytes: number;
  makeRoom(code: string): Room;
}

export function planRoom(
  { mode, game, minutes, days, list, ...chosen }: v.InferOutput<typeof ROOM_REQUEST>,
  key: string,
  now: number,
): Plan {
  const rules = currentRules(game);
  const listLength = list?.entries.length ?? 0;
  if (listLength > MAX_LIST_ENTRIES) throw listTooLarge();
  const own = rules.inRoom?.({ minutes: mode === "live" ? minutes : null, listLength });
  if (!own) {
    throw new ApiError("malformed", `game: "${game}" does not suit a room, or needs a list`);
  }
  const wanted = { ...chosen, ...list && listSettings(list), ...own.settings };
  const { settings, edition } = createSetup(rules, 0, wanted);
  const bytes = ROOM_BYTES + storedSize([{ key: [], value: settings }]);

  const { difficulty, language, family } = settings;
  const ticks = mode === "live" ? own.ticks ?? minutes * 60 * TICKS_PER_SECOND : null;
  const terms = { mode, game, difficulty, language, family, listName: list?.name ?? null, ticks };
  const makeRoom = (code: string): Room => ({
    code,
    key,
    terms,
    rulesVersion: rules.version,
    edition,
    createdAt: now,
    revision: 1,
    round: 0,
    startsAt: mode === "live" ? 0 : now,
    endsAt: mode === "live" ? 0 : now + days * DAY_MS,
    locked: false,
    usedAt: now,
    hostSeenAt: now,
    renewedAt: now,
  });
  return { settings, bytes, makeRoom };
}

function listTooLarge(): ApiError {
  const message = `A room's list can have up to ${MAX_LIST_ENTRIES} words.`;
  return new ApiError("too-large", message, {
    reason: "room-list",
    values: { max: MAX_LIST_ENTRIES },
  });
}
