import { type Model, MODELS } from "../../game/players/models.ts";
import type { GameId } from "../../game/rules/games.ts";
import type { Edition } from "../../game/rules/lexicon.ts";
import type { Difficulty } from "../../game/rules/settings.ts";
import {
  type DealerFigures,
  measureDealer,
  measureWinnability,
  type Winnability,
} from "./dealer.ts";
import { keptRate, winRate } from "./hands.ts";
import { type Entrant, type Row, summarise } from "./rows.ts";
import { STRATEGIES, type Strategy } from "./runs.ts";

/** The parts of the playtest besides the models' own runs. */
export const EXTRAS = ["cheap", "ladder", "dealer"] as const;

const RUNGS = [["beginner", "skilled"], ["skilled", "master"]] as const;

/** What to play. */
export interface Scope {
  /** Played on the seeds from 0 up. */
  readonly seeds: number;
  readonly games: readonly GameId[];
  readonly difficulties: readonly Difficulty[];
  readonly players: readonly (keyof typeof MODELS)[];
  readonly extras: readonly typeof EXTRAS[number][];
}

/** How often one of Hand's computer strengths beats the one below in a ten-hand match. */
interface Rung extends Entrant {
  readonly against: string;
  readonly winRate: number;
}

export interface Findings {
  readonly rows: Row[];
  /** The cheap strategies, at the expert's typing speed. */
  readonly cheap: Row[];
  readonly ladder: Rung[];
  readonly dealer: DealerFigures[];
  hands?: { readonly difficulty: Difficulty; readonly keptRate: number }[];
  winnability?: Winnability;
}

/** The same scope always gives the same findings. `progress` is told before each batch of runs. */
export function playtest(
  edition: Edition,
  scope: Scope,
  progress?: (text: string) => void,
): Findings {
  const { seeds, players, extras } = scope;
  const findings: Findings = { rows: [], cheap: [], ladder: [], dealer: [] };
  const jobs: [name: string, run: () => void][] = [];

  function plan(game: GameId, difficulty: Difficulty): void {
    const add = (name: string, run: () => void) =>
      jobs.push([`${game}, ${difficulty}: ${name}`, run]);
    const addRow = (rows: Row[], player: string, model: Model, strategy: Strategy) =>
      add(player, () => {
        const play = (_: unknown, seed: number) => strategy({ edition, difficulty, model, seed });
        rows.push(summarise({ game, difficulty, player }, Array.from({ length: seeds }, play)));
      });
    const { honest, cheap } = STRATEGIES[game];
    for (const name of players) addRow(findings.rows, name, MODELS[name], honest);
    if (extras.includes("cheap")) {
      for (const [name, strategy] of cheap) addRow(findings.cheap, name, MODELS.expert, strategy);
    }
    if (extras.includes("ladder") && game === "hand") {
      for (const [against, player] of RUNGS) {
        add(`${player} against ${against}`, () => {
          const rate = winRate(edition, difficulty, seeds, [against, player]);
          findings.ladder.push({ game, difficulty, player, against, winRate: rate });
        });
      }
    }
    if (extras.includes("dealer") && game === "hand") {
      add("the dealer", () => {
        (findings.hands ??= []).push({
          difficulty,
          keptRate: keptRate(edition, difficulty, seeds),
        });
      });
    }
    if (extras.includes("dealer") && game === "rain") {
      add("the dealer", () => {
        findings.dealer.push(measureDealer(edition, difficulty, seeds));
        if (difficulty === "normal") findings.winnability = measureWinnability(edition, seeds);
      });
    }
  }

  for (const game of scope.games) for (const level of scope.difficulties) plan(game, level);
  if (jobs.length === 0) {
    throw new Error(
      "Those filters leave nothing to play: the ladder is Hand's, the dealer Rain's and Hand's.",
    );
  }
  jobs.forEach(([name, run], done) => {
    progress?.(`[${done + 1}/${jobs.length}] ${name}`);
    run();
  });
  return findings;
}
