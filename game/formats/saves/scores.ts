import * as v from "valibot";
import { groupBy } from "../../rules/group_by.ts";
import { listOf, type SaveFormat } from "../save.ts";

const ENTRY = v.object({
  id: v.string(),
  game: v.string(),
  /** The run's kind, as in its record, or `daily`. */
  board: v.string(),
  name: v.string(),
  score: v.number(),
  bestWord: v.string(),
  /** Milliseconds since 1970. */
  at: v.number(),
});

export type ScoreEntry = v.InferOutput<typeof ENTRY>;

/** The device's leaderboards, oldest entry first. */
export const SCORES: SaveFormat<ScoreEntry[]> = listOf("scores", ENTRY);

/** Each board keeps this many of its best entries. */
export const BOARD_SIZE = 100;

/** The most entries on all boards. Past it, the longest board loses its last entry. */
export const MAX_SCORES = 1200;

/** One board, best first. An equal score ranks below the older one. */
export function entriesOn(
  entries: readonly ScoreEntry[],
  game: string,
  board: string,
): ScoreEntry[] {
  return entries
    .filter((entry) => entry.game === game && entry.board === board)
    .sort((a, b) => b.score - a.score || a.at - b.at);
}

/**
 * Adds or replaces an entry, and drops those that it pushes off the end. It stays itself, to be
 * seen.
 */
export function withEntry(entries: readonly ScoreEntry[], entry: ScoreEntry): ScoreEntry[] {
  const all = [...entries.filter(({ id }) => id !== entry.id), entry];
  const dropped = new Set(entriesOn(all, entry.game, entry.board).slice(BOARD_SIZE));
  const kept = all.filter((other) => other === entry || !dropped.has(other));
  if (kept.length <= Math.max(MAX_SCORES, entries.length)) return kept;
  const last = lastOnLongestBoard(kept.filter((other) => other !== entry));
  return kept.filter((other) => other !== last);
}

function lastOnLongestBoard(entries: readonly ScoreEntry[]): ScoreEntry | undefined {
  const boards = [...groupBy(entries, ({ game, board }) => `${game} ${board}`).values()];
  const first = boards.sort((a, b) => b.length - a.length)[0]?.[0];
  return first && entriesOn(entries, first.game, first.board).at(-1);
}
