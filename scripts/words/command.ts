import { parseArgs } from "node:util";

const OPTIONS = {
  dictionary: { type: "string" },
  tier: { type: "string" },
  seed: { type: "string" },
  position: { type: "string" },
  output: { type: "string", short: "o" },
  column: { type: "string", multiple: true },
  json: { type: "boolean" },
  help: { type: "boolean", short: "h" },
} as const;

export interface Flags {
  readonly dictionary?: string;
  readonly tier?: string;
  readonly seed?: string;
  readonly position?: string;
  readonly output?: string;
  readonly column?: readonly string[];
  readonly json?: boolean;
  readonly help?: boolean;
}

/** What a command found, for people and for `--json`. */
export interface Answer {
  readonly lines: readonly string[];
  readonly json: unknown;
  /** Whether the answer is a no, which the exit status shows. */
  readonly isNo?: boolean;
}

export interface Command {
  /** As it is typed, with its operands. */
  readonly usage: string;
  readonly about: string;
  readonly operands: "none" | "one" | "some";
  /** The flags that it takes, besides `--json` and `--help`. */
  readonly flags: readonly (keyof Flags)[];
  run(operands: readonly string[], flags: Flags): Promise<Answer>;
}

export function parseCommandLine(args: string[]): { values: Flags; positionals: string[] } {
  return parseArgs({ args, options: OPTIONS, allowPositionals: true });
}

export function wholeNumber(name: string, text: string, least: number, most: number): number {
  const number = Number(text);
  if (/^\d+$/.test(text) && number >= least && number <= most) return number;
  const range = [least, most].map((bound) => bound.toLocaleString("en")).join(" to ");
  throw new Error(`${name} must be a whole number from ${range}, not "${text}".`);
}
