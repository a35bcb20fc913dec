import { currentRules, type GameId } from "../../game/rules/games.ts";
import type { Difficulty } from "../../game/rules/settings.ts";
import type { Run } from "./runs.ts";

export interface Spread {
  readonly lowest: number;
  /** A tenth of the runs lie below this, and a tenth above `high`. */
  readonly low: number;
  readonly median: number;
  readonly high: number;
  readonly highest: number;
}

export interface Entrant {
  readonly game: GameId;
  readonly difficulty: Difficulty;
  /** A model, a cheap strategy, or one of Hand's computer strengths. */
  readonly player: string;
}

/** How one player did at one game and difficulty. Rates run from 0 to 1. */
export interface Row extends Entrant {
  readonly score: Spread;
  readonly unendedRuns: number;
  /** In Rain, the share of all runs that pass each level. */
  readonly passRateByLevel?: readonly number[];
  readonly winRate?: number;
  /** How long runs last, countdowns included. Hand has no clock, and so none of these. */
  readonly seconds?: Spread;
  readonly medianSeconds?: number;
  readonly shortRunRate?: number;
}

export const LEVELS = currentRules("rain").spec.tuning.normal.targets.length;

/** A run that ends sooner than this feels unfair. */
export const SHORT_RUN_SECONDS = 30;

export function summarise(entrant: Entrant, runs: readonly Run[]): Row {
  const rateOf = (holds: (run: Run) => boolean) => runs.filter(holds).length / runs.length;
  const passRateByLevel = Array.from(
    { length: LEVELS },
    (_, index) => rateOf(({ levelsPassed = 0 }) => levelsPassed > index),
  );
  const seconds = spreadOf(runs.map((run) => Math.round(run.seconds * 10) / 10));
  return {
    ...entrant,
    score: spreadOf(runs.map((run) => run.score)),
    unendedRuns: runs.filter((run) => !run.hasEnded).length,
    ...entrant.game === "rain" && { passRateByLevel, winRate: passRateByLevel.at(-1) },
    ...entrant.game !== "hand" && {
      seconds,
      medianSeconds: seconds.median,
      shortRunRate: rateOf((run) => run.seconds < SHORT_RUN_SECONDS),
    },
  };
}

/** Percentiles by nearest rank, so each figure is one that a run really had. */
export function spreadOf(values: readonly number[]): Spread {
  const sorted = values.toSorted((a, b) => a - b);
  const at = (percent: number) =>
    sorted[Math.max(0, Math.ceil(sorted.length * percent / 100) - 1)] ?? NaN;
  return { lowest: at(0), low: at(10), median: at(50), high: at(90), highest: at(100) };
}

export function findRow<T extends Entrant>(rows: readonly T[], wanted: Entrant): T | undefined {
  return rows.find(({ game, difficulty, player }) =>
    game === wanted.game && difficulty === wanted.difficulty && player === wanted.player
  );
}

/** A game's rows are compared by how long runs last; Hand's, which has no clock, by score. */
export function measureOf(row: Row): { spread: Spread; name: string } {
  return row.seconds
    ? { spread: row.seconds, name: "seconds survived" }
    : { spread: row.score, name: "score" };
}

export function capitalised(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1);
}

/** "Rain, Easy". */
export function settingOf({ game, difficulty }: Entrant): string {
  return `${capitalised(game)}, ${capitalised(difficulty)}`;
}
