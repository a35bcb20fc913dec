import process from "node:process";
import { ALL_TIERS } from "../../wasm/mod.ts";
import { errorCode } from "../files.ts";
import { parseFlags, runMain } from "../run_main.ts";
import { printable } from "../terminal.ts";
import { check } from "./check.ts";
import { type Command, type Flags, OPTIONS } from "./command.ts";
import { compile } from "./compile.ts";
import { define } from "./define.ts";
import { sample, stats } from "./describe.ts";
import { anagrams, grid, list, matching, near, solve, suggest } from "./search.ts";

const COMMANDS = new Map(
  Object.entries({
    check,
    solve,
    anagrams,
    matching,
    near,
    suggest,
    grid,
    define,
    sample,
    compile,
    list,
    stats,
  }),
);

const EXIT = { yes: 0, no: 1, error: 2 };

const HELP = `Usage: deno task words COMMAND [options]

${[...COMMANDS.values()].map(({ usage, about }) => `  ${usage.padEnd(22)}${about}`).join("\n")}

  --dictionary FILE     ask a compiled list instead of English
  --language CODE       ask another built-in language, such as fr
  --edition N           ask an older edition of a built-in language
  --tier NAME           ask one tier: ${ALL_TIERS.join(", ")}
  --limit N             list only the first N words
  --personal FILE       for check: more words to pass; may repeat
  --lines               for check -: give each word's line numbers, as on a terminal
  --including LETTERS   for matching: letters that must appear
  --excluding LETTERS   for matching: letters that may not, beyond those included
  --edits N             for near: 1, 2 or 3
  --seed S              for sample: the same seed gives the same letters
  --position P          for sample: draw every letter for this position
  --column N            for compile: the column that holds the words; may repeat
  --alphabet LETTERS    for compile: the letters in order, or auto for those of the list
  --fold-accents        for compile: a letter that the alphabet lacks loses its accents
  --json                print JSON
  --help                show this text

Messages go to standard error, and an error exits with ${EXIT.error}.`;

function checkUsage(command: Command, operands: readonly string[], flags: Flags): void {
  const count = operands.length;
  if (!{ none: count === 0, one: count === 1, some: count > 0 }[command.operands]) {
    throw new Error(`Usage: deno task words ${command.usage}`);
  }
  const allowed: readonly string[] = [...command.flags, "json"];
  const stray = Object.keys(flags).find((flag) => !allowed.includes(flag));
  if (stray) throw new Error(`--${stray} does not apply to: ${command.usage}`);
}

function print(lines: readonly string[]): void {
  if (lines.length === 0) return;
  process.stdout.on("error", (error) => {
    // The reader has had enough, as in `words list | head`.
    if (errorCode(error) !== "EPIPE") throw error;
  });
  process.stdout.write(printable(`${lines.join("\n")}\n`));
}

async function main(args: string[]): Promise<void> {
  const { values: flags, positionals: [name, ...operands] } = parseFlags(HELP, {
    args,
    options: OPTIONS,
    allowPositionals: true,
  });
  if (name === "help") return print([HELP]);
  if (name === undefined) throw new Error(HELP);
  const command = COMMANDS.get(name);
  if (!command) {
    throw new Error(`There is no command "${name}". Try ${[...COMMANDS.keys()].join(", ")}.`);
  }
  checkUsage(command, operands, flags);
  const answer = await command.run(operands, flags);
  print(flags.json ? [JSON.stringify(answer.json)] : answer.lines);
  process.exitCode = answer.isNo ? EXIT.no : EXIT.yes;
}

await runMain(main, EXIT.error);
