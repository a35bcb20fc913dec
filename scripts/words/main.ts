import process from "node:process";
import { errorCode } from "../files.ts";
import { parseFlags, runMain } from "../run_main.ts";
import { printable } from "../terminal.ts";
import { check } from "./check.ts";
import { type Command, type Flags, OPTIONS } from "./command.ts";
import { compile } from "./compile.ts";
import { QUESTIONS } from "./questions.ts";

const COMMANDS = new Map(
  [check, ...QUESTIONS, compile].map((command) => [command.usage.split(" ")[0], command]),
);

const EXIT = { yes: 0, no: 1, error: 2 };

const helpLine = (name: string, about: string): string => `  ${name.padEnd(22)}${about}`;

const HELP = [
  "Usage: deno task words COMMAND [options]\n",
  ...[...COMMANDS.values()].map(({ usage, about }) => helpLine(usage, about)),
  "",
  ...Object.entries(OPTIONS).map(([name, one]) => helpLine(`--${name} ${one.value}`, one.about)),
  helpLine("--help", "show this text"),
  `\nMessages go to standard error, and an error exits with ${EXIT.error}.`,
].join("\n");

function checkUsage(command: Command, operands: readonly string[], flags: Flags): void {
  const [, operand] = command.usage.split(" ");
  const fits = operand?.endsWith("…") ? operands.length > 0 : operands.length === (operand ? 1 : 0);
  if (!fits) throw new Error(`Usage: deno task words ${command.usage}`);
  const allowed: readonly string[] = [...command.flags, "json"];
  const stray = Object.keys(flags).find((flag) => !allowed.includes(flag));
  if (stray) throw new Error(`--${stray} does not apply to: ${command.usage}`);
}

async function print(lines: readonly string[]): Promise<void> {
  if (lines.length === 0) return;
  const text = printable(`${lines.join("\n")}\n`);
  const error = await new Promise((done) => process.stdout.on("error", done).write(text, done));
  // The reader has had enough, as in `words list | head`.
  if (error && errorCode(error) !== "EPIPE") throw error;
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
  await print(flags.json ? [JSON.stringify(answer.json)] : answer.lines);
  process.exitCode = answer.isNo ? EXIT.no : EXIT.yes;
}

await runMain(main, EXIT.error);
