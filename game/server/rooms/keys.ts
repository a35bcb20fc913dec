/** Where a room's parts are in the store. All but a card's entry are under the room's own key. */
import type { TryId } from "../../formats/api/rooms.ts";

type Key = Deno.KvKey;

export const roomKey = (code: string): Key => ["room", code];

/** The room is number 0, and its seats follow, so that one read gets them all. */
export const liveKey = (code: string, ...id: number[]): Key => ["room", code, "live", ...id];

/** The stored rounds and a class's lists, which one read gets too. */
export const planKey = (code: string, ...entry: [] | ["round" | "list", number]): Key => [
  ...roomKey(code),
  "plan",
  ...entry,
];

/** A round's settings, or a list's entries, in parts. With no id, the room's first settings. */
export const textKey = (code: string, id?: number): Key =>
  id ? ["room", code, "text", id] : ["room", code, "settings"];

export const runsKey = (code: string, ...seat: number[]): Key => ["room", code, "run", ...seat];

export const runKey = (code: string, seat: number, { round, attempt }: TryId): Key => [
  ...runsKey(code, seat),
  round,
  ...attempt ? [attempt] : [],
];

export const sheetKey = (code: string, ...seat: number[]): Key => ["room", code, "sheet", ...seat];

/** Holds the code of the card's class. */
export const cardKey = (card: string): Key => ["card", card];
