import { existsSync } from "node:fs";
import { MAX_REPLAY_FILE_BYTES, parseChallenge } from "../../game/formats/challenge.ts";
import { LONGEST_WORD } from "../../game/rules/letters.ts";
import type { Edition } from "../../game/rules/lexicon.ts";
import { IllegalRunError, replay } from "../../game/rules/playback.ts";
import { TICKS_PER_SECOND } from "../../game/rules/rules.ts";
import { editionOf, type Recording, type Session } from "../../game/rules/session.ts";
import { buildDictionary } from "../build/dictionary.ts";
import { openEdition } from "../edition.ts";
import { withFile } from "../files.ts";
import { userPath } from "../paths.ts";
import { parseFlags, runMain } from "../run_main.ts";
import { printable } from "../terminal.ts";

const HELP = `Usage: deno task replay FILE-OR-LINK [--json]

Plays a run again by the rules of its game, and prints its words and score.

  FILE-OR-LINK   a saved replay, or a challenge link in quotes; nothing is fetched
  --json         print JSON
  --help         show this text

If the run cannot be read or breaks the rules, says why on standard error and exits with 1.`;

/** A link, or a replay given as it is. */
const NOT_A_PATH = /^https?:|[#?&]challenge|^run\d+-/;

function readSource(source: string): string {
  if (NOT_A_PATH.test(source) && !existsSync(userPath(source))) return source;
  return withFile("read", source, (path) => {
    if (Deno.statSync(path).size <= MAX_REPLAY_FILE_BYTES) return Deno.readTextFileSync(path);
    throw new Error(`${source} is over ${MAX_REPLAY_FILE_BYTES / 1e6} MB, so it is not a replay.`);
  });
}

function playAgain(recording: Recording, edition: Edition): Session {
  try {
    return replay(recording, edition);
  } catch (cause) {
    if (!(cause instanceof IllegalRunError)) throw cause;
    throw new Error(`This run breaks the rules: ${cause.message}`, { cause });
  }
}

/** Later versions may add fields. A run that was saved before its end is not `finished`. */
function asJson({ setup, pace, ticks, outcome: { score, words } }: Session): string {
  const { rules: { game, version: rulesVersion }, edition, seed, settings } = setup;
  const run = { finished: pace === "over", seconds: secondsOf(ticks), score, words };
  return JSON.stringify({ version: 1, game, rulesVersion, edition, seed, settings, ...run });
}

function asText({ setup: { rules, settings, seed }, pace, ticks, outcome }: Session): string {
  const heading = `${rules.game}, ${settings.difficulty}, seed ${seed}, ${secondsOf(ticks)} s`;
  const lines = [...outcome.words, { word: "Score", points: outcome.score }]
    .map(({ word, points }) => word.padEnd(LONGEST_WORD) + String(points).padStart(6));
  return [pace === "over" ? heading : `${heading}, unfinished`, ...lines].join("\n");
}

const secondsOf = (ticks: number): number => Math.floor(ticks / TICKS_PER_SECOND);

await runMain(async (args) => {
  const options = { json: { type: "boolean" } } as const;
  const { values, positionals } = parseFlags(HELP, { args, options, allowPositionals: true });
  const [source] = positionals;
  if (source === undefined || positionals.length > 1) throw new Error(HELP);

  const recording = parseChallenge(readSource(source));
  await buildDictionary();
  const session = playAgain(recording, await openEdition(editionOf(recording.setup)));
  console.log(printable((values.json ? asJson : asText)(session)));
});
