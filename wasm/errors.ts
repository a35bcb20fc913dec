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

export function damaged(cause: string): DictionaryError {
  return new DictionaryError("damaged", `The dictionary file is damaged: ${cause}.`);
}

/** Throws what the module has failed with, which is a `Fault` of assembly/host.ts. */
export function throwFault(fault: number): never {
  if (fault !== 0) throw damaged("its word graph is not valid");
  throw new DictionaryError("too-large", "The dictionary is too large for the engine's memory.");
}
