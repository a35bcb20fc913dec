import { existsSync } from "node:fs";
import { MAX_REPLAY_FILE_BYTES, parseChallenge } from "../../game/formats/challenge.ts";
import type { Edition } from "../../game/rules/lexicon.ts";
import { IllegalRunError, replay } from "../../game/rules/playback.ts";
import { editionOf, type Recording, type Session } from "../../game/rules/session.ts";
import { buildDictionary } from "../build/dictionary.ts";
import { openEdition } from "../edition.ts";
import { withFile } from "../files.ts";
import { userPath } from "../paths.ts";
import { parseFlags, runMain } from "../run_main.ts";
import { printable } from "../terminal.ts";
import { asText, reportOn } from "./report.ts";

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

async function main(args: string[]): Promise<void> {
  const { values, positionals } = parseFlags(HELP, {
    args,
    options: { json: { type: "boolean" } },
    allowPositionals: true,
  });
  const [source] = positionals;
  if (source === undefined || positionals.length > 1) throw new Error(HELP);

  const recording = parseChallenge(readSource(source));
  await buildDictionary();
  const report = reportOn(playAgain(recording, await openEdition(editionOf(recording.setup))));
  console.log(printable(values.json ? JSON.stringify(report) : asText(report)));
}

await runMain(main);
