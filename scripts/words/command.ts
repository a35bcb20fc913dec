import type { parseArgs } from "node:util";
import { printable } from "../terminal.ts";

export const OPTIONS = {
  dictionary: { type: "string" },
  language: { type: "string" },
  edition: { type: "string" },
  limit: { type: "string" },
  personal: { type: "string", multiple: true },
  lines: { type: "boolean" },
  edits: { type: "string" },
  including: { type: "string" },
  excluding: { type: "string" },
  alphabet: { type: "string" },
  "fold-accents": { type: "boolean" },
  tier: { type: "string" },
  seed: { type: "string" },
  position: { type: "string" },
  output: { type: "string", short: "o" },
  column: { type: "string", multiple: true },
  json: { type: "boolean" },
} as const;

export type Flags = ReturnType<typeof parseArgs<{ options: typeof OPTIONS }>>["values"];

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
  /** The flags that it takes, besides `--json`. */
  readonly flags: readonly (keyof Flags)[];
  run(operands: readonly string[], flags: Flags): Promise<Answer>;
}

/** Tells the user something that is no part of the answer. */
export function note(message: string): void {
  console.error(printable(message));
}

export function wholeNumber(name: string, text: string, min: number, max: number): number {
  const number = Number(text);
  if (/^\d+$/.test(text) && number >= min && number <= max) return number;
  const range = [min, max].map((bound) => bound.toLocaleString("en")).join(" to ");
  throw new Error(`${name} must be a whole number from ${range}, not "${text}".`);
}
