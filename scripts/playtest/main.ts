import { ARCADE_GAME_IDS } from "../../game/rules/games.ts";
import { DEFAULT_LANGUAGE, LANGUAGE_CODE } from "../../game/rules/language.ts";
import { currentEdition } from "../../game/rules/lexicon.ts";
import { DIFFICULTIES } from "../../game/rules/settings.ts";
import { buildDictionary } from "../build/dictionary.ts";
import { openEdition } from "../edition.ts";
import { withFile } from "../files.ts";
import { writeSections } from "../markdown.ts";
import { fromRoot, userPath } from "../paths.ts";
import { parseFlags, runMain } from "../run_main.ts";
import { EXTRAS, playtest } from "./playtest.ts";
import { asJson, asText, svgChart, tabulate } from "./report.ts";

const MODEL_NAMES = ["child", "casual", "expert"] as const;
const LANGUAGES = LANGUAGE_CODE.options.join(", ");
const DEFAULT_SEEDS = 200;
const MAX_SEEDS = 20_000;

const HELP = `Usage: deno task playtest [options]

Lets model players play every game on every difficulty, and judges the balance against its goals.
A filter takes one name, or several with commas between.

  --game NAMES        ${ARCADE_GAME_IDS.join(", ")}
  --difficulty NAMES  ${DIFFICULTIES.join(", ")}
  --player NAMES      ${MODEL_NAMES.join(", ")}; or ${EXTRAS.join(", ")} for the cheap
                      strategies, Hand's computer strengths and the dealers
  --language CODE     of the words: ${LANGUAGES} (default ${DEFAULT_LANGUAGE})
  --seeds N           runs of each player, from 1 to ${MAX_SEEDS} (default ${DEFAULT_SEEDS})
  --json              print JSON instead of tables
  --chart FILE        also draw the chart as an SVG file
  --write-docs        also rewrite the tables and chart of docs/balance.md; takes no filter
  --help              show this text`;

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

/** Progress goes to standard error: one changing line on a terminal, or else a line for each step. */
function showProgress(text: string): void {
  const line = Deno.stderr.isTerminal() ? `\r\x1b[K${text}` : text && `${text}\n`;
  Deno.stderr.writeSync(new TextEncoder().encode(line));
}

await runMain(async (args) => {
  const filter = { type: "string", multiple: true } as const;
  const { json, chart, "write-docs": writesDocs, ...filters } = parseFlags(HELP, {
    args,
    options: {
      game: filter,
      difficulty: filter,
      player: filter,
      language: { type: "string" },
      seeds: { type: "string" },
      chart: { type: "string" },
      json: { type: "boolean" },
      "write-docs": { type: "boolean" },
    },
  }).values;
  if (writesDocs && Object.keys(filters).length > 0) {
    throw new Error(
      "The docs show the whole playtest: --write-docs takes no filter or --seeds, and is in English.",
    );
  }
  const players = chosen("player", filters.player, [...MODEL_NAMES, ...EXTRAS]);
  const scope = {
    seeds: parseSeeds(filters.seeds ?? `${DEFAULT_SEEDS}`),
    games: chosen("game", filters.game, ARCADE_GAME_IDS),
    difficulties: chosen("difficulty", filters.difficulty, DIFFICULTIES),
    players: MODEL_NAMES.filter((name) => players.includes(name)),
    extras: EXTRAS.filter((name) => players.includes(name)),
  };
  const edition = currentEdition(filters.language?.toLowerCase());
  // A path that cannot be written is better refused now than after minutes of play.
  if (chart) withFile("write", chart, (path) => Deno.writeTextFileSync(path, "", { append: true }));

  await buildDictionary();
  const findings = playtest(await openEdition(edition), scope, showProgress);
  showProgress("");
  console.log((json ? asJson : asText)(findings, scope.seeds, edition.language));
  if (chart) Deno.writeTextFileSync(userPath(chart), svgChart(findings.rows));
  if (writesDocs) {
    // The goals sum up the other tables.
    const shown = tabulate(findings).filter(({ id }) => /^(goals|levels|scores|dealer)$/.test(id));
    writeSections(fromRoot("docs", "balance.md"), "playtest", shown);
    Deno.writeTextFileSync(fromRoot("docs", "balance.svg"), svgChart(findings.rows));
  }
});
