/** Made-up entries, for tests and benchmarks that need more than can be played. */
import type { BoardName, Entry } from "../../formats/api/scores.ts";

export const RAIN_BOARD: BoardName = {
  game: "rain",
  difficulty: "normal",
  period: "all",
  date: null,
};

export function madeUpEntry(index: number, score: number): Entry {
  return {
    id: index.toString(16).padStart(24, "0"),
    game: "rain",
    difficulty: "normal",
    daily: null,
    name: `Player ${index}`,
    score,
    bestWord: { word: "quartz", points: 24 },
    at: Date.UTC(2027, 0, 5) + index,
  };
}

export function madeUpRecord(index: number, score: number): Entry & { replay: string } {
  return { ...madeUpEntry(index, score), replay: `run-${index}` };
}
