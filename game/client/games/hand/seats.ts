import type { Hand } from "../../../rules/hand/state.ts";
import type { Session } from "../../../rules/session.ts";
import { t } from "../../platform/messages.ts";
import { preferences } from "../../platform/storage/preferences.ts";

export function seatNames(): string[] {
  return [1, 2].map((number) => t("Player {number}", { number }));
}

/** What to call each side. In family mode, someone else's run does not show its names. */
export function sideNames({ setup: { settings } }: Session<Hand>, isLive = true): string[] {
  if (settings.opponent === "none") return [t("You")];
  if (settings.opponent !== "friend") return [t("You"), t("Computer")];
  const names = !isLive && preferences.value.family ? [] : settings.names;
  return seatNames().map((fallback, seat) => names[seat]?.trim() || fallback);
}

/** `winner` is a side, or `undefined` for a draw. */
export function verdict(names: readonly string[], winner: number | undefined): string {
  if (winner === undefined) return t("A draw");
  const name = names[winner] ?? "";
  return name === t("You") ? t("You win") : t("{name} wins", { name });
}

export function handVerdict(names: readonly string[], winner: number | undefined): string {
  if (winner === undefined) return `${t("A draw")}.`;
  const name = names[winner] ?? "";
  return name === t("You") ? t("You win this hand.") : t("{name} wins this hand.", { name });
}
