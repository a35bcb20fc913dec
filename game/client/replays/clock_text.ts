import { TICKS_PER_SECOND } from "../../rules/rules.ts";

/** Ticks as minutes and seconds, such as `1:04`. */
export function clockText(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
