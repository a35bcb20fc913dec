import { SCORES, withEntry } from "../../../formats/saves/scores.ts";
import { bestWord, type Outcome } from "../../../rules/rules.ts";
import { newId } from "../../platform/new_id.ts";
import { preferences } from "../../platform/preferences.ts";
import { Stored } from "../../platform/stored.ts";

export const scores = new Stored(SCORES);

/** Puts a finished run on the device's board under the last name used, and returns its id. */
export function recordScore(game: string, board: string, { score, words }: Outcome): string {
  const at = Date.now();
  const id = newId();
  const { name } = preferences.value;
  const entry = { id, game, board, name, score, bestWord: bestWord(words)?.word ?? "", at };
  scores.update((entries) => withEntry(entries, entry));
  return id;
}

export function nameEntry(id: string, name: string): void {
  scores.update((entries) => entries.map((entry) => entry.id === id ? { ...entry, name } : entry));
}
