import type { Hand } from "../../../rules/hand/state.ts";
import type { Session } from "../../../rules/session.ts";
import { preferences } from "../../platform/preferences.ts";

export const SEAT_NAMES = ["Player 1", "Player 2"] as const;

/** What to call each side. In family mode, someone else's run does not show its names. */
export function sideNames({ setup: { settings } }: Session<Hand>, isLive = true): string[] {
  if (settings.opponent === "none") return ["You"];
  if (settings.opponent !== "friend") return ["You", "Computer"];
  const names = !isLive && preferences.value.family ? [] : settings.names;
  return SEAT_NAMES.map((fallback, seat) => names[seat]?.trim() || fallback);
}

/** `winner` is a side, or `undefined` for a draw. */
export function verdict(names: readonly string[], winner: number | undefined): string {
  if (winner === undefined) return "A draw";
  return names[winner] === "You" ? "You win" : `${names[winner]} wins`;
}
