/** A seat in a duel or a room is held by a secret, which the device makes up. */
import { setAddress } from "./navigation.ts";

export type Meeting = "duel" | "room";

export function newToken(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(20));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Has a reload bring this tab back to its own seat. Another tab may have another. */
export function bindTab(meeting: Meeting, code: string, token: string, more: object = {}): void {
  setAddress(`${location.pathname}#${meeting}=${code}`, { [`${meeting}Token`]: token, ...more });
}

export function tokenOfTab(meeting: Meeting): string | undefined {
  return history.state?.[`${meeting}Token`];
}
