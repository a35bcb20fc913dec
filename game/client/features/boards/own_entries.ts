/** This device's entries on the shared boards. */
import { signal } from "@preact/signals";
import type { Receipt } from "../../../formats/api/scores.ts";
import { OWN_ENTRIES } from "../../../formats/saves/boards.ts";
import { Stored } from "../../platform/storage/stored.ts";

const MAX_KEPT = 2000;

export const ownEntries = new Stored(OWN_ENTRIES);

/** Where the server last said that each stands, by id. Places change, so none is saved. */
export const places = signal<Readonly<Record<string, Receipt["places"]>>>({});

export function notePlaces(id: string, latest: Receipt["places"]): void {
  places.value = { ...places.value, [id]: { ...places.value[id], ...latest } };
}

export function rememberEntry({ entry, places, pass }: Receipt): void {
  const { name: _, bestWord: __, ...own } = entry;
  ownEntries.update((entries) =>
    [...entries.filter(({ id }) => id !== entry.id), { ...own, pass }].slice(-MAX_KEPT)
  );
  notePlaces(entry.id, places);
}
