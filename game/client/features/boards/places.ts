import { signal } from "@preact/signals";
import type { Receipt } from "../../../formats/api/scores.ts";

type Places = Receipt["places"];

/** By entry id. A place changes as others enter, so none is remembered from an earlier visit. */
const places = signal<Readonly<Record<string, Places>>>({});

/** Where the server last said that an entry stands, on each board that it has been asked about. */
export function placesOf(entry: string): Places {
  return places.value[entry] ?? {};
}

export function notePlaces(entry: string, latest: Places): void {
  places.value = { ...places.value, [entry]: { ...placesOf(entry), ...latest } };
}
