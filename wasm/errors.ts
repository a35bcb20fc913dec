/** Why a word list or a compiled file was refused. */
export type DictionaryErrorCode =
  | "bad-word"
  | "too-large"
  | "not-a-dictionary"
  | "newer-version"
  | "cut-short"
  | "damaged";

/** A refusal by the engine. `message` names the cause for a person, `code` for a program. */
export class DictionaryError extends Error {
  override readonly name = "DictionaryError";

  constructor(readonly code: DictionaryErrorCode, message: string) {
    super(message);
  }
}

/** What the module can fail with, in the order of `Fault` in assembly/host.ts. */
const FAULTS: readonly (readonly [DictionaryErrorCode, string])[] = [
  ["too-large", "The dictionary is too large for the engine's memory."],
  ["damaged", "The dictionary file is damaged: its word graph is not valid."],
];

export function throwFault(fault: number): never {
  const [code, message] = FAULTS[fault] ?? ["damaged", `The engine failed with code ${fault}.`];
  throw new DictionaryError(code, message);
}
