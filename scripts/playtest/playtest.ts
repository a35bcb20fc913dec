import { winRate } from "../../game/players/hand/ladder.ts";
import { type Model, MODELS } from "../../game/players/models.ts";
import type { GameId } from "../../game/rules/games.ts";
import { STRENGTHS } from "../../game/rules/hand/settings.ts";
import type { Edition } from "../../game/rules/lexicon.ts";
import type { Difficulty } from "../../game/rules/settings.ts";
import {
  type DealerFigures,
  measureDealer,
  measureWinnability,
  type Winnability,
} from "./dealer.ts";
import { type HandFigures, measureHands } from "./hands.ts";
import { type Entrant, type Row, summarise } from "./rows.ts";
import { STRATEGIES, type Strategy } from "./runs.ts";

export type ModelName = keyof typeof MODELS;

/** The parts of the playtest besides the models' own runs. */
export const EXTRAS = ["cheap", "ladder", "dealer"] as const;

/** What to play. */
export interface Scope {
  /** Played on the seeds from 0 up. */
  readonly seeds: number;
  readonly games: readonly GameId[];
  readonly difficulties: readonly Difficulty[];
  readonly players: readonly ModelName[];
  readonly extras: readonly typeof EXTRAS[number][];
}

/** How often one of Hand's computer strengths beats the one below in a ten-hand match. */
export interface Rung extends Entrant {
  readonly against: string;
  readonly winRate: number;
}

export interface Findings {
  readonly rows: Row[];
  /** The cheap strategies, at the expert's typing speed. */
  readonly cheap: Row[];
  readonly ladder: Rung[];
  readonly dealer: DealerFigures[];
  hands?: HandFigures[];
  winnability?: Winnability;
}

interface Job {
  readonly name: string;
  run(findings: Findings): void;
}

export type Progress = (name: string, done: number, total: number) => void;

/** The same scope always gives the same findings. `progress` is told before each batch of runs. */
export function playtest(edition: Edition, scope: Scope, progress?: Progress): Findings {
  const findings: Findings = { rows: [], cheap: [], ladder: [], dealer: [] };
  const jobs = scope.games.flatMap((game) =>
    scope.difficulties.flatMap((difficulty) => [...jobsFor(edition, scope, game, difficulty)])
  );
  if (jobs.length === 0) {
    throw new Error(
      "Those filters leave nothing to play: the ladder is Hand's, the dealer Rain's and Hand's.",
    );
  }
  jobs.forEach((job, done) => {
    progress?.(job.name, done, jobs.length);
    job.run(findings);
  });
  return findings;
}

function* jobsFor(
  edition: Edition,
  { seeds, players, extras }: Scope,
  game: GameId,
  difficulty: Difficulty,
): Generator<Job> {
  const job = (name: string, run: Job["run"]) => ({ name: `${game}, ${difficulty}: ${name}`, run });
  const play = (player: string, model: Model, strategy: Strategy) =>
    summarise(
      { game, difficulty, player },
      Array.from({ length: seeds }, (_, seed) => strategy({ edition, difficulty, model, seed })),
    );

  for (const name of players) {
    yield job(name, ({ rows }) => rows.push(play(name, MODELS[name], STRATEGIES[game].honest)));
  }
  if (extras.includes("cheap")) {
    for (const [name, strategy] of Object.entries(STRATEGIES[game].cheap)) {
      yield job(name, ({ cheap }) => cheap.push(play(name, MODELS.expert, strategy)));
    }
  }
  if (extras.includes("ladder") && game === "hand") {
    for (const [index, weaker] of STRENGTHS.entries()) {
      const stronger = STRENGTHS[index + 1];
      if (!stronger) break;
      yield job(`${stronger} against ${weaker}`, ({ ladder }) => {
        const rate = winRate(edition, { difficulty, stronger, weaker, matches: seeds });
        ladder.push({ game, difficulty, player: stronger, against: weaker, winRate: rate });
      });
    }
  }
  if (extras.includes("dealer") && game === "hand") {
    yield job("the dealer", (findings) => {
      (findings.hands ??= []).push(measureHands(edition, difficulty, seeds));
    });
  }
  if (extras.includes("dealer") && game === "rain") {
    yield job("the dealer", (findings) => {
      findings.dealer.push(measureDealer(edition, difficulty, seeds));
      if (difficulty === "normal") findings.winnability = measureWinnability(edition, seeds);
    });
  }
}
