import { LONGEST_WORD } from "../../game/rules/letters.ts";
import { type ScoredWord, TICKS_PER_SECOND } from "../../game/rules/rules.ts";
import type { Session } from "../../game/rules/session.ts";
import type { Settings } from "../../game/rules/settings.ts";

/** What `--json` prints. Later versions may add fields. */
export interface Report {
  readonly version: 1;
  readonly game: string;
  readonly rulesVersion: number;
  readonly edition: number;
  readonly seed: number;
  readonly settings: Settings;
  /** False for a run that was saved before its end. */
  readonly finished: boolean;
  readonly seconds: number;
  readonly score: number;
  readonly words: readonly ScoredWord[];
}

export function reportOn({ setup, pace, ticks, outcome: { score, words } }: Session): Report {
  const { rules: { game, version: rulesVersion }, edition, seed, settings } = setup;
  const finished = pace === "over";
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  return {
    version: 1,
    game,
    rulesVersion,
    edition,
    seed,
    settings,
    finished,
    seconds,
    score,
    words,
  };
}

export function asText({ game, settings, seed, finished, seconds, score, words }: Report): string {
  const line = (label: string, points: number) =>
    label.padEnd(LONGEST_WORD) + String(points).padStart(6);
  return [
    `${game}, ${settings.difficulty}, seed ${seed}, ${seconds} s${finished ? "" : ", unfinished"}`,
    ...words.map(({ word, points }) => line(word, points)),
    line("Score", score),
  ].join("\n");
}
