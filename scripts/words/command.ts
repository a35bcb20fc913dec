import type { parseArgs } from "node:util";
import { ALL_TIERS } from "../../wasm/mod.ts";
import { printable } from "../terminal.ts";

const text = (value: string, about: string) => ({ type: "string", value, about } as const);
const texts = (
  value: string,
  about: string,
) => ({ ...text(value, about), multiple: true } as const);
const flag = (about: string) => ({ type: "boolean", value: "", about } as const);

/** For `parseArgs`, and for the help. */
export const OPTIONS = {
  dictionary: text("FILE", "ask a compiled list instead of English"),
  language: text("CODE", "ask another built-in language, such as fr; for compile, the list's"),
  edition: text("N", "ask an older edition of a built-in language"),
  tier: text("NAME", `ask one tier: ${ALL_TIERS.join(", ")}`),
  limit: text("N", "list only the first N words"),
  personal: texts("FILE", "for check: more words to pass; may repeat"),
  lines: flag("for check -: give each word's line numbers, as on a terminal"),
  including: text("LETTERS", "for matching: letters that must appear"),
  excluding: text("LETTERS", "for matching: letters that may not, beyond those included"),
  edits: text("N", "for near: 1, 2 or 3"),
  seed: text("S", "for sample: the same seed gives the same letters"),
  position: text("P", "for sample: draw every letter for this position"),
  output: { ...text("FILE", "for compile: the file to write; also -o"), short: "o" },
  column: texts("N", "for compile: the column that holds the words; may repeat"),
  alphabet: text("LETTERS", "for compile: the letters in order, or auto for those of the list"),
  "fold-accents": flag("for compile: a letter that the alphabet lacks loses its accents"),
  json: flag("print JSON"),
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
  /** As it is typed. Its second word is its operand, if it has one, and … lets that repeat. */
  readonly usage: string;
  readonly about: string;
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
