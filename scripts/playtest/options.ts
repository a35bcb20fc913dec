import { ARCADE_GAME_IDS } from "../../game/rules/games.ts";
import { DEFAULT_LANGUAGE, LANGUAGE_CODE, languageOf } from "../../game/rules/language.ts";
import { DIFFICULTIES } from "../../game/rules/settings.ts";
import { userPath } from "../paths.ts";
import { parseFlags } from "../run_main.ts";
import { EXTRAS, type ModelName, type Scope } from "./playtest.ts";

const MODEL_NAMES: readonly ModelName[] = ["child", "casual", "expert"];

const DEFAULT_SEEDS = 200;
const MAX_SEEDS = 20_000;

const HELP = `Usage: deno task playtest [options]

Lets model players play every game on every difficulty, and judges the balance against its goals.
A filter takes one name, or several with commas between.

  --game NAMES        ${ARCADE_GAME_IDS.join(", ")}
  --difficulty NAMES  ${DIFFICULTIES.join(", ")}
  --player NAMES      ${MODEL_NAMES.join(", ")}; or ${EXTRAS.join(", ")} for the cheap
                      strategies, Hand's computer strengths and the dealers
  --language CODE     of the words: ${
  LANGUAGE_CODE.options.join(", ")
} (default ${DEFAULT_LANGUAGE})
  --seeds N           runs of each player, from 1 to ${MAX_SEEDS} (default ${DEFAULT_SEEDS})
  --json              print JSON instead of tables
  --chart FILE        also draw the chart as an SVG file
  --write-docs        also rewrite the tables and chart of docs/balance.md; takes no filter
  --help              show this text`;

export interface Options {
  readonly language: string;
  readonly scope: Scope;
  readonly json: boolean;
  readonly chartFile: string | undefined;
  readonly writesDocs: boolean;
}

/** Throws an error that names a bad option. */
export function parseOptions(args: string[]): Options {
  const flag = { type: "boolean", default: false } as const;
  const filter = { type: "string", multiple: true } as const;
  const { values } = parseFlags(HELP, {
    args,
    options: {
      game: filter,
      difficulty: filter,
      player: filter,
      language: { type: "string" },
      seeds: { type: "string" },
      chart: { type: "string" },
      json: flag,
      "write-docs": flag,
    },
  });
  const { game, difficulty, player, seeds, chart, json, "write-docs": writesDocs } = values;
  if (writesDocs && (game ?? difficulty ?? player ?? seeds ?? values.language) !== undefined) {
    throw new Error(
      "The docs show the whole playtest: --write-docs takes no filter or --seeds, and is in English.",
    );
  }
  const players = chosen("player", player, [...MODEL_NAMES, ...EXTRAS]);
  const scope = {
    seeds: seeds === undefined ? DEFAULT_SEEDS : parseSeeds(seeds),
    games: chosen("game", game, ARCADE_GAME_IDS),
    difficulties: chosen("difficulty", difficulty, DIFFICULTIES),
    players: MODEL_NAMES.filter((name) => players.includes(name)),
    extras: EXTRAS.filter((name) => players.includes(name)),
  };
  const chartFile = chart && userPath(chart);
  const language = languageOf(values.language?.toLowerCase() ?? DEFAULT_LANGUAGE).code;
  return { language, scope, json, chartFile, writesDocs };
}

/** Those of `known` that a filter names, or all of them if there is no filter. */
function chosen<T extends string>(
  option: string,
  given: readonly string[] | undefined,
  known: readonly T[],
): readonly T[] {
  if (!given) return known;
  const names = given.join().toLowerCase().split(",").map((name) => name.trim());
  const unknown = names.find((name) => !known.some((other) => other === name));
  if (unknown !== undefined) {
    throw new Error(`--${option} takes ${known.join(", ")}; not "${unknown}".`);
  }
  return known.filter((name) => names.includes(name));
}

function parseSeeds(text: string): number {
  const seeds = /^\d+$/.test(text) ? Number(text) : 0;
  if (seeds >= 1 && seeds <= MAX_SEEDS) return seeds;
  throw new Error(`--seeds takes a whole number from 1 to ${MAX_SEEDS}; not "${text}".`);
}
